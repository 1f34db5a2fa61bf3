use super::NestedInteger;

impl Value for NestedInteger {
    fn read(case: &mut Case) -> Self {
        if case.rest().starts_with('[') { Self::List(case.read()) } else { Self::Int(case.read()) }
    }

    fn write(&self, text: &mut String) {
        match self {
            Self::Int(value) => value.write(text),
            Self::List(items) => items.write(text),
        }
    }
}
