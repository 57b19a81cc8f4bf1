//! Misère canonical forms. Python holds each as the numbers of its table, so that a form needs
//! nothing else to be compared, hashed or pickled.

use bouton_engine::form::{Form, FormTable, Forms};
use bouton_engine::genus::{Genus, Kind, Temper};
use bouton_engine::{Budget, FormFinder, Halt};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::arguments;
use crate::errors::halted;
use crate::limits::Limits;

type Numbers = Vec<u64>;

/// The value, the exponents, the kind, the symbol and the temper.
pub(crate) type GenusFields = (u128, Vec<u128>, String, String, String);

pub(crate) fn genus_fields(genus: &Genus, temper: Temper) -> GenusFields {
    let exponents = genus.exponents.iter().map(|exponent| exponent.0).collect();
    let kind = Kind::of(genus, temper);
    (genus.value.0, exponents, kind.to_string(), genus.to_string(), temper.to_string())
}

fn table(numbers: &[u64]) -> PyResult<FormTable> {
    FormTable::from_numbers(numbers).ok_or_else(|| PyValueError::new_err("this is no form"))
}

/// Finds the form of a position.
#[pyfunction]
pub(crate) fn form(py: Python<'_>, text: &str, limits: Limits) -> PyResult<Numbers> {
    limits.run(py, |budget| {
        let position = arguments::position(text, Some(true), None, budget)?;
        let mut finder = FormFinder::new();
        let form = finder.form(&position, budget).map_err(halted)?;
        Ok(finder.forms.table(form, budget).map_err(halted)?.to_numbers())
    })
}

/// Finds the birthday and the genus.
#[pyfunction]
pub(crate) fn form_facts(py: Python<'_>, numbers: Numbers) -> PyResult<(u64, GenusFields)> {
    let table = table(&numbers)?;
    Limits::NONE.run(py, |budget| {
        let mut forms = Forms::new();
        let form = forms.of_table(&table, budget).map_err(halted)?;
        let genus = Genus::of_form(form, &forms, budget).map_err(halted)?;
        Ok((forms.birthday(form), genus_fields(&genus, Temper::of(form, &forms))))
    })
}

/// Writes a form in braces or in Conway's notation, unless that is too long.
#[pyfunction]
pub(crate) fn form_text(
    py: Python<'_>,
    numbers: Numbers,
    conway: bool,
) -> PyResult<Option<String>> {
    let table = table(&numbers)?;
    Limits::NONE.run(py, |budget| match conway {
        true => table.as_conway(budget).map_err(halted),
        false => Ok(table.in_braces()),
    })
}

/// Applies the operation of this name. Each gives lists of forms, most of them just one list.
#[pyfunction]
pub(crate) fn form_apply(
    py: Python<'_>,
    name: &str,
    operands: Vec<Numbers>,
    limits: Limits,
) -> PyResult<Vec<Vec<Numbers>>> {
    let tables: Vec<FormTable> = operands.iter().map(|it| table(it)).collect::<PyResult<_>>()?;
    limits.run(py, |budget| apply(name, &tables, budget).map_err(halted))
}

fn apply(name: &str, tables: &[FormTable], budget: &Budget) -> Result<Vec<Vec<Numbers>>, Halt> {
    let mut forms = Forms::new();
    let operands = tables.iter().map(|table| forms.of_table(table, budget));
    let operands: Vec<Form> = operands.collect::<Result<_, _>>()?;
    let lists = match (name, &operands[..]) {
        ("of_options", options) => vec![vec![forms.of_options(options.to_vec(), budget)?]],
        ("options", &[form]) => vec![forms.listed(form)?],
        ("mate", &[form]) => vec![vec![forms.mate(form, budget)?]],
        ("parts", &[form]) => vec![forms.parts(form, budget)?],
        ("partitions", &[form]) => forms.partitions(form, budget)?,
        ("sum", &[left, right]) => vec![vec![forms.sum(left, right, budget)?]],
        ("difference", &[whole, part]) => {
            vec![Vec::from_iter(forms.difference(whole, part, budget)?)]
        }
        ("distinguisher", &[left, right]) => {
            vec![Vec::from_iter(forms.distinguisher(left, right, budget)?.map(|found| found.0))]
        }
        _ => return Err(Halt::NoValue(format!("forms have no such operation as {name}"))),
    };
    let numbers = |&form: &Form| Ok(forms.table(form, budget)?.to_numbers());
    lists.iter().map(|list| list.iter().map(numbers).collect()).collect()
}
