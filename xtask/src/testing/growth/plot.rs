//! Time, memory and steps against size, on logarithmic axes, for a terminal and for a page.

use std::ops::Range;

use anyhow::{Result, anyhow};
use plotters::coord::combinators::{LogCoord, WithKeyPoints};
use plotters::prelude::*;

use super::cells::{COLOURS, Cells};
use super::measure::{Measurements, Method, Point};

/// How the first line of a plot starts, so that only a plot is ever overwritten by one.
pub(crate) const SVG_MARK: &str = "<!-- Drawn by pasteup compare -->";

/// A panel's width and height in a terminal.
const CELLS: (usize, usize) = (30, 10);

type Chart<'a, Canvas> = ChartContext<'a, Canvas, Cartesian2d<Axis, Axis>>;
type Axis = WithKeyPoints<LogCoord<f64>>;

struct Panel {
    title: &'static str,
    value: fn(&Point) -> Option<f64>,
}

const TIME: Panel = Panel { title: "CPU time, ms", value: |it| Some(it.time_ms.max(0.01)) };
const MEMORY: Panel = Panel { title: "memory, MB", value: |it| it.memory_mb };
const STEPS: Panel = Panel { title: "steps", value: |it| Some(it.steps?.max(1) as f64) };

impl Panel {
    /// The spans of the two axes. The upright one is wide enough that noise looks flat.
    fn spans(&self, measurements: &Measurements) -> [Range<f64>; 2] {
        let values =
            || measurements.methods.iter().flat_map(|it| &it.points).filter_map(self.value);
        let least = values().reduce(f64::min).unwrap_or(1.0) / 1.25;
        let (first, full) =
            (measurements.ladder.sizes[0] as f64, measurements.ladder.full() as f64);
        [first..full.max(first + 1.0), least..values().fold(8.0 * least, f64::max) * 1.25]
    }

    fn draw<'a, Canvas: DrawingBackend + 'a>(
        &self,
        measurements: &Measurements,
        builder: &mut ChartBuilder<'a, '_, Canvas>,
        stroke: u32,
        frame: impl FnOnce(&mut Chart<'a, Canvas>) -> Result<()>,
    ) -> Result<Chart<'a, Canvas>> {
        let [sizes, values] = self.spans(measurements);
        let mut chart = builder.build_cartesian_2d(axis(sizes), axis(values)).map_err(undrawn)?;
        frame(&mut chart)?;
        for (method, (colour, _)) in measurements.methods.iter().zip(COLOURS.iter().cycle()) {
            let points =
                method.points.iter().filter_map(|it| Some((it.size as f64, (self.value)(it)?)));
            let style = colour.stroke_width(stroke).filled();
            let line =
                chart.draw_series(LineSeries::new(points, style).point_size(3)).map_err(undrawn)?;
            line.label(&method.name)
                .legend(move |(x, y)| PathElement::new([(x, y), (x + 16, y)], style));
        }
        Ok(chart)
    }
}

/// Time beside memory, in text. Where memory is flat, the steps take its place.
pub(crate) fn terminal_plot(measurements: &Measurements) -> Result<String> {
    let (width, height) = CELLS;
    let mut lines = vec![String::new(); height + 3];
    let tells_more = |method: &Method| method.has_flat_memory() && method.points[0].steps.is_some();
    for panel in [TIME, if measurements.methods.iter().all(tells_more) { STEPS } else { MEMORY }] {
        let mut rows = vec![vec![" ".to_owned(); width]; height];
        panel.draw(
            measurements,
            &mut ChartBuilder::on(&Cells(&mut rows).into_drawing_area()),
            1,
            |_| Ok(()),
        )?;
        let [sizes, values] = panel.spans(measurements);
        lines[0] += &format!("{:8}{:width$}", "", panel.title);
        for (index, row) in rows.iter().enumerate() {
            let value =
                values.end * (values.start / values.end).powf(index as f64 / (height - 1) as f64);
            let value = if index % 3 == 0 { label(&value) } else { String::new() };
            lines[index + 1] += &format!("{value:>6} |{}", row.concat());
        }
        lines[height + 1] += &format!("{:>8}{}", "+", "-".repeat(width));
        let first = format!("n = {}", sizes.start);
        lines[height + 2] +=
            &format!("{:8}{first}{:>2$}", "", measurements.ladder.full(), width - first.len());
    }
    Ok(lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n"))
}

/// Time beside memory, as an SVG document.
pub(crate) fn svg(measurements: &Measurements) -> Result<String> {
    let (mut text, font) = (format!("{SVG_MARK}\n"), ("sans-serif", 16));
    let page = SVGBackend::with_string(&mut text, (840, 340)).into_drawing_area();
    page.fill(&WHITE)?;
    for (panel, area) in [TIME, MEMORY].iter().zip(page.split_evenly((1, 2))) {
        let mut builder = ChartBuilder::on(&area);
        builder.caption(format!("{}: {}", measurements.problem, panel.title), ("sans-serif", 19));
        builder.margin(10).margin_right(28).x_label_area_size(42).y_label_area_size(44);
        let mut chart = panel.draw(measurements, &mut builder, 2, |chart| {
            let mut mesh = chart.configure_mesh();
            mesh.x_desc("n").label_style(font).max_light_lines(0).bold_line_style(BLACK.mix(0.08));
            Ok(mesh
                .x_labels(7)
                .y_labels(7)
                .x_label_formatter(&label)
                .y_label_formatter(&label)
                .draw()?)
        })?;
        let mut legend = chart.configure_series_labels();
        legend.position(SeriesLabelPosition::UpperLeft).label_font(font).draw()?;
    }
    page.present()?;
    drop(page);
    Ok(text)
}

/// A logarithmic axis with ticks at 1, 2 and 5, or at powers of ten if it is long.
fn axis(span: Range<f64>) -> Axis {
    let decades = (span.end / span.start).log10();
    let steps: &[f64] = if decades > 2.5 { &[1.0] } else { &[1.0, 2.0, 5.0] };
    let powers = (-2..19).step_by(1 + decades as usize / 7).map(|power| 10f64.powi(power));
    let ticks = powers.flat_map(|power| steps.iter().map(move |step| step * power));
    span.clone()
        .log_scale()
        .with_key_points(ticks.filter(|it| (span.start..=span.end).contains(it)).collect())
}

fn label(value: &f64) -> String {
    match *value {
        1e6.. => format!("{value:.0e}"),
        9.95.. => format!("{value:.0}"),
        _ => format!("{value:.1}").trim_end_matches(".0").to_owned(),
    }
}

fn undrawn(cause: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("cannot draw the plot: {cause}")
}
