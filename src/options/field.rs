//! How a field of each shape takes its text.

use std::ffi::{OsStr, OsString};

use super::value::Value;

/// How an option's value is written.
pub(super) struct Syntax {
    pub(super) placeholder: &'static str,
    pub(super) choices: Vec<&'static str>,
}

/// A flag, one value or a list.
pub(super) trait Field {
    fn syntax() -> Option<Syntax>
    where
        Self: Sized;

    fn set(&mut self, text: &OsStr) -> Result<(), String>;

    fn is_given(&self) -> bool;

    /// Whether setting it would lose a value.
    fn is_full(&self) -> bool {
        false
    }

    /// The text of each time that it is written on a command line. A flag has none.
    fn written(&self) -> Vec<OsString>;
}

fn syntax_of<T: Value>() -> Option<Syntax> {
    Some(Syntax { placeholder: T::PLACEHOLDER, choices: T::choices() })
}

impl Field for bool {
    fn syntax() -> Option<Syntax> {
        None
    }

    fn set(&mut self, text: &OsStr) -> Result<(), String> {
        *self = text.to_string_lossy().parse().map_err(|_| "write true or false")?;
        Ok(())
    }

    fn is_given(&self) -> bool {
        *self
    }

    fn written(&self) -> Vec<OsString> {
        Vec::new()
    }
}

impl<T: Value> Field for Option<T> {
    fn syntax() -> Option<Syntax> {
        syntax_of::<T>()
    }

    fn set(&mut self, text: &OsStr) -> Result<(), String> {
        *self = Some(T::parse(text)?);
        Ok(())
    }

    fn is_given(&self) -> bool {
        self.is_some()
    }

    fn is_full(&self) -> bool {
        self.is_some()
    }

    fn written(&self) -> Vec<OsString> {
        self.iter().map(T::written).collect()
    }
}

impl<T: Value> Field for Vec<T> {
    fn syntax() -> Option<Syntax> {
        let syntax = syntax_of::<T>()?;
        Some(if T::HAS_COMMAS { Syntax { placeholder: "LIST", choices: Vec::new() } } else { syntax })
    }

    fn set(&mut self, text: &OsStr) -> Result<(), String> {
        if !T::HAS_COMMAS {
            self.push(T::parse(text)?);
            return Ok(());
        }
        let text = super::value::plain(text)?;
        let items: Vec<_> = text.split([',', '、']).map(str::trim).filter(|item| !item.is_empty()).collect();
        if items.is_empty() {
            return Err("the list is empty".to_owned());
        }
        for item in items {
            self.push(T::parse(item.as_ref())?);
        }
        Ok(())
    }

    fn is_given(&self) -> bool {
        !self.is_empty()
    }

    fn written(&self) -> Vec<OsString> {
        let items: Vec<_> = self.iter().map(T::written).collect();
        if T::HAS_COMMAS && !items.is_empty() { vec![items.join(",".as_ref())] } else { items }
    }
}
