/** Where pasteup may listen. `submit` is asked for at the first. */
export const PORTS = [27121, 10043, 10045, 10042, 6174, 4244, 1327];
