//! Where a figure is saved: never over its own row, and whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::cli::failure::{Failure, Result};
use crate::cli::output;
use crate::cli::row_input::{RowInput, STDIN};

pub(in crate::cli) struct FigureFile(PathBuf);

impl FigureFile {
    pub(in crate::cli) fn new(path: &Path, row: &RowInput) -> Result<Self> {
        let source = match &row.file {
            Some(file) if file != STDIN => Some(file.as_path()),
            _ => row.values.is_empty().then_some(Path::new("/dev/stdin")),
        };
        let name = path.display();
        if source.is_some_and(|source| is_same_file(source, path)) {
            return Err(Failure::bad_input(format!(
                "--svg: {name} holds the row; name another file, such as game.svg"
            )));
        }
        if path.extension().is_some_and(|extension| !extension.eq_ignore_ascii_case("svg")) {
            output::tell(&format!(
                "note: {name} is written as SVG, whatever its name says; a name ending in .svg suits it"
            ));
        }
        Ok(Self(path.into()))
    }

    pub(in crate::cli) fn write(&self, figure: &str) -> Result {
        replace(&self.0, figure).map_err(|error| Failure::writing(&self.0, error))
    }
}

#[cfg(unix)]
fn is_same_file(one: &Path, other: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity =
        |path: &Path| path.metadata().ok().filter(|file| file.is_file()).map(|file| (file.dev(), file.ino()));
    identity(one).is_some_and(|one| Some(one) == identity(other))
}

#[cfg(not(unix))]
fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}

/// Writes beside the file and renames, so that a link keeps pointing at it. What cannot be replaced so, such as a
/// device, a link to nothing yet or a file in a folder that takes no new one, is written to as it is.
fn replace(path: &Path, text: &str) -> io::Result<()> {
    let (target, permissions) = match path.metadata() {
        Ok(file) if file.is_file() => {
            // A rename would pass over a file that may not be written.
            fs::File::options().append(true).open(path)?;
            (path.canonicalize()?, Some(file.permissions()))
        }
        Err(_) if !path.is_symlink() => (std::path::absolute(path)?, None),
        _ => return fs::write(path, text),
    };
    let create = |draft: &Path| fs::File::create_new(draft);
    let mut draft = match tempfile::Builder::new().make_in(target.parent().unwrap_or(&target), create) {
        Err(error) if error.kind() == io::ErrorKind::PermissionDenied => return fs::write(path, text),
        draft => draft?,
    };
    draft.write_all(text.as_bytes())?;
    permissions.map_or(Ok(()), |permissions| draft.as_file().set_permissions(permissions))?;
    draft.as_file().sync_all()?;
    draft.persist(target).map(drop).map_err(|failed| failed.error)
}
