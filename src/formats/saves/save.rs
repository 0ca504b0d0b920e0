//! A saved world: which of its folders holds a dimension, and its chunks as they are asked for.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::chunk::contents_of;
use super::folders::{
    FOLDERS, dimension_of, files_in, is_world, main_world, region_folders, root_of, world_around,
};
use super::level::LevelFolders;
use super::players::Players;
use super::region;
use super::server::{RecognisedServer, ServerFolder, SettingsFile, read_settings};
use super::settings::ServerSettings;
use crate::error::{Error, Location, Result};
use crate::files::{Source, has_extension};
use crate::formats::{Level, Player, SavedChunk, nbt};
use crate::game::{Dimension, Release, ServerKind};
use crate::notes::Warning;
use crate::words::{message_for, msg, shorten};
use crate::world::{ChunkPos, Contents};

/// The extensions and names of the other formats that regions are kept in.
const OTHER_FORMATS: [(&str, &str); 2] = [("linear", "Linear"), ("mcr", "McRegion")];
/// The folders of a data pack that can change spawning.
const OF_SPAWNING: [&str; 7] = [
    "dimension",
    "dimension_type",
    "worldgen",
    "tags",
    "loot_table",
    "loot_tables",
    "timeline",
];

type Cached = Option<(Arc<SavedChunk>, u32)>;

#[derive(Debug)]
pub struct Save {
    source: Source,
    pub root: PathBuf,
    pub server: ServerFolder,
    pub recognised: RecognisedServer,
    players: Players,
    dimensions: [SavedDimension; 3],
    /// The dimension whose folder or region file was named, if one was.
    pub named: Option<Dimension>,
    /// The region file that was named, if one was.
    only: Option<PathBuf>,
    chunks: Mutex<FxHashMap<(usize, ChunkPos), Cached>>,
}

/// What a save has for one dimension.
#[derive(Debug)]
struct SavedDimension {
    regions: Option<PathBuf>,
    /// Another folder of its regions, which the game does not use.
    leftover: Option<PathBuf>,
    /// A fault in it matters only if this is the dimension that is asked about.
    level: Result<Level>,
    /// What a server's files may call it.
    names: Vec<String>,
    paper_world: Option<SettingsFile>,
}

fn paper_world(source: &Source, folders: [&Path; 2]) -> Option<SettingsFile> {
    const NAME: &str = "paper-world.yml";
    let path = folders
        .map(|folder| folder.join(NAME))
        .into_iter()
        .find(|path| source.is_file(path))?;
    let folder = path
        .parent()?
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    Some(SettingsFile {
        name: "paper",
        shown: format!("{folder}/{NAME}"),
        read_from: ServerKind::Paper,
        settings: read_settings(source, &path),
    })
}

impl Save {
    /// Whether a path names a save or a part of one, and not a schematic or a scene.
    pub fn is_named_by(source: &Source, path: &Path) -> bool {
        source.is_folder(path) || has_extension(path, "mca") || has_extension(path, "dat")
    }

    pub fn open(source: &Source, path: &Path) -> Result<Self> {
        let full = source
            .full_path(path)
            .map_err(|cause| Error::unreadable(path, cause))?;
        // Without a closing slash, which the names of Spigot's other folders must not have.
        let full: PathBuf = full.components().collect();
        let folder = if source.is_folder(&full) {
            full.as_path()
        } else {
            full.parent().unwrap_or(&full)
        };
        let root = root_of(source, folder);
        if source.is_folder(&root.join("db")) {
            return Err(nbt::bedrock().at(path));
        }
        let namespace = folder
            .strip_prefix(root.join("dimensions"))
            .ok()
            .and_then(|rest| rest.iter().next());
        if namespace.is_some_and(|namespace| namespace != "minecraft") {
            return Err(Error::unsupported(msg!("save-custom-dimension"))
                .at(path)
                .fix(msg!("save-custom-dimension-fix")));
        }

        let named_regions = [folder.to_owned(), folder.join("region")]
            .into_iter()
            .find(|inner| {
                (*inner == root || folder != root) && !files_in(source, inner, "mca").is_empty()
            });
        let named = named_regions.as_deref().map(dimension_of);
        let main = main_world(source, &root);
        let server = ServerFolder::around(source, &main);
        let level = nbt::read_if_there(source, &root.join("level.dat"))?;
        let overworld = main.join("dimensions/minecraft/overworld");
        let has_paper_signs = nbt::at(&level, "Data/paperSpawnDimension").is_some()
            || paper_world(source, [&root, &overworld]).is_some();
        let saved_by = nbt::at(&level, "Data/Bukkit.Version").and_then(fastnbt::Value::as_str);
        let recognised = server.recognise(saved_by, has_paper_signs);
        let players = Players::read(source, &main, &level, server.is_dedicated());

        let saved = |(_, dimension): (_, Dimension)| {
            let kind = recognised.kind;
            let mut found = match named_regions.clone().filter(|_| named == Some(dimension)) {
                Some(named) => vec![named],
                None => region_folders(source, &root, dimension, kind > ServerKind::Vanilla),
            };
            let (new, _, suffix) = FOLDERS[dimension as usize];
            let own = found
                .first()
                .and_then(|regions| regions.parent())
                .unwrap_or(&root);
            let top = world_around(source, own).unwrap_or(&root);
            let folders = LevelFolders {
                dimension: own,
                top,
                main: &main,
            };
            let world_name = main.file_name().unwrap_or_default().to_string_lossy();
            let has_own_top = top != main || dimension == Dimension::Overworld;
            let with_properties = |mut level: Level| {
                let is_read = level.data_version < Some(Release::data_version_of("1.21.9"));
                let is_off = |flag: &str| !flag.eq_ignore_ascii_case("true");
                if is_read && server.property("spawn-monsters").is_some_and(is_off) {
                    level.spawning_off = true;
                    level.turned_off_by = Some(msg!("save-off-by-property"));
                }
                level
            };
            SavedDimension {
                level: Level::read(source, &folders, dimension, kind, &players)
                    .map(with_properties),
                names: vec![format!("{world_name}{suffix}"), format!("minecraft:{new}")],
                paper_world: paper_world(source, [own, if has_own_top { top } else { own }]),
                leftover: found.get(1).cloned(),
                regions: found.drain(..).next(),
            }
        };
        let dimensions = Dimension::ALL.map(saved);
        if !is_world(source, &root) && dimensions.iter().all(|saved| saved.regions.is_none()) {
            return Err(Error::invalid(msg!("save-no-world"))
                .at(path)
                .fix(msg!("save-no-world-fix")));
        }
        let save = Self {
            source: source.clone(),
            server,
            recognised,
            players,
            dimensions,
            root,
            named,
            only: has_extension(path, "mca").then_some(full),
            chunks: Mutex::default(),
        };
        save.check_format().map(|()| save)
    }

    fn check_format(&self) -> Result<()> {
        for folder in self
            .dimensions
            .iter()
            .filter_map(|saved| saved.regions.as_ref())
        {
            let has = |extension| !files_in(&self.source, folder, extension).is_empty();
            let mut others = OTHER_FORMATS.into_iter();
            if let Some((extension, format)) =
                others.find(|(extension, _)| has(*extension) && !has("mca"))
            {
                let message = msg!("save-other-format", format);
                let fix = message_for("save-convert", extension);
                return Err(Error::unsupported(message).at(folder.as_path()).fix(fix));
            }
        }
        Ok(())
    }

    fn regions(&self, dimension: Dimension) -> Option<&PathBuf> {
        self.dimensions[dimension as usize].regions.as_ref()
    }

    /// The first that has one.
    pub fn dimension_of_player(&self) -> Option<Dimension> {
        self.dimensions()
            .find(|&dimension| self.players_in(dimension).next().is_some())
    }

    /// The one that is meant if none is named.
    pub fn usual_dimension(&self, goes_by_player: bool) -> Dimension {
        self.named
            .or(self.dimension_of_player().filter(|_| goes_by_player))
            .or(self.dimensions().next())
            .unwrap_or(Dimension::Overworld)
    }

    /// On Spigot and Paper each dimension has its own.
    pub fn level_in(&self, dimension: Dimension) -> Result<&Level> {
        self.dimensions[dimension as usize]
            .level
            .as_ref()
            .map_err(Clone::clone)
    }

    pub fn players_in(&self, dimension: Dimension) -> impl Iterator<Item = &Player> {
        let players = self.players.kept.iter();
        players.filter(move |player| player.dimension == Some(dimension.name()))
    }

    /// As a kind of server would read them.
    pub fn settings_in(
        &self,
        dimension: Dimension,
        kind: ServerKind,
    ) -> Result<ServerSettings<'_>> {
        let saved = &self.dimensions[dimension as usize];
        ServerSettings::new(
            saved.paper_world.iter().chain(&self.server.files),
            kind,
            saved.names.clone(),
        )
    }

    /// A zip is not looked into.
    fn may_change_spawning(&self, pack: &str) -> bool {
        let pack = main_world(&self.source, &self.root)
            .join("datapacks")
            .join(pack);
        let namespaces = self.source.paths_in(&pack.join("data"));
        let mut folders = namespaces.iter().cartesian_product(OF_SPAWNING);
        !self.source.is_folder(&pack)
            || folders.any(|(namespace, name)| self.source.is_folder(&namespace.join(name)))
    }

    /// What it says of a dimension that no key of a scene can.
    pub fn warnings_in(&self, dimension: Dimension) -> Result<Vec<Warning>> {
        let level = self.level_in(dimension)?;
        let saved = &self.dimensions[dimension as usize];
        let mut warnings = Vec::from_iter(self.recognised.warning.clone());
        warnings.extend((level.damaged_player_files > 0).then_some(Warning::DamagedPlayerFile));
        let is_old = level.data_version < Some(Release::data_version_of("1.16"));
        warnings.extend((level.superflat && is_old).then_some(Warning::Superflat));
        if let Some((used, leftover)) = saved.regions.as_ref().zip(saved.leftover.as_ref()) {
            let shown = |regions: &Path| {
                let folder = regions.parent().unwrap_or(regions);
                let inner = self
                    .root
                    .parent()
                    .and_then(|above| folder.strip_prefix(above).ok());
                inner.unwrap_or(folder).display().to_string()
            };
            warnings.push(Warning::TwoFolders {
                dimension: dimension.name(),
                used: shown(used),
                leftover: shown(leftover),
            });
        }
        let packs = level
            .data_packs
            .iter()
            .filter(|pack| self.may_change_spawning(pack));
        let packs = packs.map(|pack| shorten(pack)).collect_vec();
        warnings.extend((!packs.is_empty()).then_some(Warning::DataPacks { packs }));
        let brands = level
            .other_brands
            .iter()
            .map(|brand| shorten(brand))
            .collect_vec();
        warnings.extend((!brands.is_empty()).then_some(Warning::Mods { brands }));
        Ok(warnings)
    }

    /// The dimensions that have a folder of regions.
    pub fn dimensions(&self) -> impl Iterator<Item = Dimension> {
        Dimension::ALL
            .into_iter()
            .map(|(_, dimension)| dimension)
            .filter(|&dimension| self.regions(dimension).is_some())
    }

    /// The chunks that a dimension's region files list, a file at a time.
    pub fn stored(&self, dimension: Dimension) -> impl Iterator<Item = Result<Vec<ChunkPos>>> {
        let files = match (&self.only, self.regions(dimension)) {
            (Some(only), _) => vec![only.clone()],
            (None, Some(folder)) => files_in(&self.source, folder, "mca"),
            (None, None) => Vec::new(),
        };
        files
            .into_iter()
            .map(|file| region::stored_in(&self.source, &file))
    }

    /// A chunk as it is on the disk now, with a checksum of it.
    pub fn read(&self, dimension: Dimension, chunk: ChunkPos) -> Result<Option<(SavedChunk, u32)>> {
        let Some(folder) = self.regions(dimension) else {
            return Ok(None);
        };
        let parse = |bytes: Vec<u8>| {
            Ok::<_, Error>((
                SavedChunk::from_nbt(&bytes)?,
                xxhash_rust::xxh32::xxh32(&bytes, 0),
            ))
        };
        let read = || {
            region::read(&self.source, folder, chunk)?
                .map(parse)
                .transpose()
        };
        // A running game may have been writing it.
        read()
            .or_else(|_| read())
            .map_err(|error| error.at(self.place(dimension, chunk)))
    }

    /// What a chunk holds beside its blocks. What cannot be read is left out.
    pub fn contents(&self, dimension: Dimension, chunk: ChunkPos) -> Contents {
        let mut contents = Contents::default();
        let blocks = self.regions(dimension).into_iter();
        for folder in blocks.flat_map(|blocks| [blocks.clone(), blocks.with_file_name("entities")])
        {
            if let Ok(Some(bytes)) = region::read(&self.source, &folder, chunk) {
                contents.add(contents_of(&bytes).unwrap_or_default());
            }
        }
        contents
    }

    /// Names a chunk in an error.
    pub fn place(&self, dimension: Dimension, chunk: ChunkPos) -> Location {
        let folder = self.regions(dimension).unwrap_or(&self.root);
        Location {
            place: region::file_of(folder, chunk).as_path().into(),
            chunk: Some([chunk.x, chunk.z]),
        }
    }

    /// As [`Self::read`], but kept, so that every variant of a study sees one world.
    pub fn chunk(&self, dimension: Dimension, chunk: ChunkPos) -> Result<Cached> {
        let key = (dimension as usize, chunk);
        let chunks = || {
            self.chunks
                .lock()
                .expect("no thread panics while it holds the chunks")
        };
        if let Some(known) = chunks().get(&key) {
            return Ok(known.clone());
        }
        let read = self
            .read(dimension, chunk)?
            .map(|(chunk, checksum)| (Arc::new(chunk), checksum));
        Ok(chunks().entry(key).or_insert(read).clone())
    }

    /// The data version of the save, or else of one of its chunks.
    pub fn data_version(&self, dimension: Dimension) -> Result<Option<i32>> {
        if let Some(data_version) = self.level_in(dimension)?.data_version {
            return Ok(Some(data_version));
        }
        let first = self.stored(dimension).flatten_ok().next().transpose()?;
        Ok(first
            .map(|chunk| self.read(dimension, chunk))
            .transpose()?
            .flatten()
            .map(|(chunk, _)| chunk.data_version))
    }
}
