//! Pages for printing and plots for slides, as PDF, SVG or PNG.

mod geometry;
mod icons;
mod page;
mod pdf;
mod placement;
mod plain;
mod plot;
mod png;
mod printout;
mod shades;
mod svg;
#[cfg(test)]
mod tests;
mod tracing;
mod walls;

use std::{io, path::Path};

pub use crate::arguments::{MAX_PAGES, Paper};
pub use page::Page;
pub use plot::{plot_slide, plots_page};
pub use printout::Printout;
pub use tracing::Tracing;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "UPPERCASE")]
pub enum Format {
    #[default]
    Pdf,
    Svg,
    Png,
}

impl Format {
    pub fn of(path: &Path) -> io::Result<Self> {
        let ending = path.extension().unwrap_or_default();
        let mut formats = <Self as strum::VariantArray>::VARIANTS.iter().copied();
        let found = formats.find(|format| ending.eq_ignore_ascii_case(format.to_string()));
        found.ok_or_else(|| io::Error::other("its name must end in .pdf, .svg or .png"))
    }

    /// `stem` with this format's ending.
    pub fn file_name(self, stem: &str) -> String {
        format!("{stem}.{}", self.to_string().to_lowercase())
    }

    pub fn write(self, pages: &[Page]) -> io::Result<Vec<u8>> {
        match (self, pages) {
            (Self::Pdf, _) => pdf::write(pages),
            (Self::Svg, [page]) => Ok(svg::write(page).into_bytes()),
            (Self::Png, [page]) => png::write(page),
            _ => Err(io::Error::other("only a PDF can hold more than one page")),
        }
    }
}
