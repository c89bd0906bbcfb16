//! A file or a folder that was handed in, whether it lies on disk or inside a zip.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{self, BufReader, Read},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, PoisonError},
};

use zip::ZipArchive;

use super::{
    archive::{Entry, UnpackLimits},
    files::name_of,
};

const MAX_ZIP_ENTRIES: usize = 200_000;

#[derive(Clone)]
pub struct Item {
    pub name: String,
    pub is_folder: bool,
    storage: Storage,
}

#[derive(Clone)]
enum Storage {
    Disk(PathBuf),
    /// The zip's entries at and below the item, whose own path has `depth` parts.
    Zip {
        zip: SharedZip,
        entries: Vec<Arc<ZipEntry>>,
        depth: usize,
    },
}

type SharedZip = Arc<Mutex<ZipArchive<BufReader<File>>>>;

struct ZipEntry {
    index: usize,
    is_folder: bool,
    /// The parts of the path, as text and as bytes. Names in different code pages may decode alike.
    parts: Vec<(String, Vec<u8>)>,
}

impl Item {
    pub fn on_disk(path: PathBuf) -> Self {
        Self { name: name_of(&path), is_folder: path.is_dir(), storage: Storage::Disk(path) }
    }

    /// Opens a zip as a folder. Nothing is unpacked yet, so a bad entry harms only its own student.
    pub fn of_zip(path: &Path) -> io::Result<Self> {
        let mut zip = ZipArchive::new(BufReader::new(File::open(path)?))?;
        if zip.len() > MAX_ZIP_ENTRIES {
            return Err(io::Error::other(format!("it has over {MAX_ZIP_ENTRIES} files")));
        }
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_raw(index)?;
            // macOS writes names in UTF-8, and does not say so.
            let name = str::from_utf8(entry.name_raw()).unwrap_or(entry.name());
            let raw_parts = entry.name_raw().split(|byte| b"/\\".contains(byte));
            let parts = name.split(['/', '\\']).zip(raw_parts);
            let parts = parts.filter(|(part, _)| !matches!(*part, "" | "."));
            let parts = parts.map(|(part, raw)| (part.to_owned(), raw.to_vec())).collect();
            // A link could lead a later entry out of the folder.
            if !entry.is_symlink() {
                entries.push(Arc::new(ZipEntry { index, is_folder: entry.is_dir(), parts }));
            }
        }
        let storage = Storage::Zip { zip: Arc::new(Mutex::new(zip)), entries, depth: 0 };
        Ok(Self { name: name_of(&path.with_extension("")), is_folder: true, storage })
    }

    /// The item's path on disk, or `None` inside a zip.
    pub fn path(&self) -> Option<&Path> {
        match &self.storage {
            Storage::Disk(path) => Some(path),
            Storage::Zip { .. } => None,
        }
    }

    /// What a folder holds, sorted by name.
    pub fn children(&self) -> io::Result<Vec<Self>> {
        let (zip, entries, depth) = match &self.storage {
            Storage::Disk(path) => {
                let children = fs::read_dir(path)?.map(|entry| Ok(Self::on_disk(entry?.path())));
                let mut children = children.collect::<io::Result<Vec<_>>>()?;
                children.sort_by(|one, other| one.name.cmp(&other.name));
                return Ok(children);
            }
            Storage::Zip { zip, entries, depth } => (zip, entries, depth + 1),
        };
        // The entries are grouped by the next part of their path, and each group is a child.
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for entry in entries.iter().filter(|entry| entry.parts.len() >= depth) {
            groups.entry(&entry.parts[depth - 1]).or_default().push(entry.clone());
        }
        let child = |((name, _), entries): (&(String, _), Vec<Arc<ZipEntry>>)| Self {
            name: name.clone(),
            is_folder: entries.iter().any(|entry| entry.is_folder || entry.parts.len() > depth),
            storage: Storage::Zip { zip: zip.clone(), entries, depth },
        };
        Ok(groups.into_iter().map(child).collect())
    }

    /// The start of a file, up to `max_bytes` bytes. It is empty if it cannot be read, or is a link.
    pub fn text(&self, max_bytes: u64) -> String {
        let mut bytes = Vec::new();
        _ = self.read_file(|file| file.take(max_bytes).read_to_end(&mut bytes).map(drop));
        encoding_rs::UTF_8.decode(&bytes).0.into_owned()
    }

    fn read_file(&self, read: impl FnOnce(&mut dyn Read) -> io::Result<()>) -> io::Result<()> {
        match &self.storage {
            Storage::Disk(path) if path.symlink_metadata()?.is_file() => {
                read(&mut File::open(path)?)
            }
            Storage::Disk(_) => Err(io::Error::other("it is a link or a device")),
            Storage::Zip { zip, entries, .. } => {
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                read(&mut zip.by_index(entries[0].index)?)
            }
        }
    }

    /// Copies the item to `into/name`. With an empty `name`, a folder's contents go into `into`.
    pub(super) fn copy(
        &self,
        into: &Path,
        name: &str,
        limits: &mut UnpackLimits,
    ) -> io::Result<()> {
        match &self.storage {
            Storage::Disk(path) if self.is_folder => limits.copy_folder(path, &into.join(name)),
            Storage::Disk(_) => {
                self.read_file(|file| limits.unpack_entry(into, name, Entry::File(file)))
            }
            Storage::Zip { zip, entries, depth } => entries.iter().try_for_each(|entry| {
                let rest = entry.parts[*depth..].iter().map(|(part, _)| part.as_str());
                let parts: Vec<_> =
                    [name].into_iter().chain(rest).filter(|part| !part.is_empty()).collect();
                let mut zip = zip.lock().unwrap_or_else(PoisonError::into_inner);
                let mut file = zip.by_index(entry.index)?;
                let entry = if entry.is_folder { Entry::Folder } else { Entry::File(&mut file) };
                limits.unpack_entry(into, &parts.join("/"), entry)
            }),
        }
    }
}
