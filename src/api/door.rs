//! From a request to its answer, in two steps: its inputs are opened, and then its study is run.
//!
//! Between the two, the command checks that it will be able to save the answer.

use std::path::Path;

use itertools::Itertools;

use super::answer::Answer;
use super::input::{Input, Override};
use super::request::{EXPORT_FORMATS, Observed, Question, Request};
use crate::answers::Simulation;
use crate::error::{Error, Result};
use crate::files::{Files, Source};
use crate::scene::keys::KEY_TABLE;
use crate::scene::read_text;
use crate::study::article::phases::{KNOWN_VERSION, check_version};
use crate::study::rank;
use crate::study::sweep::{self, Folder, Keeping, Shard, Shards};
use crate::words::{Wording, msg};
use crate::{
    Dimension, ExportFormat, FigureOptions, Layout, Options, RoofOptions, Scene, Varied, Watch,
};

/// Answers one question after another.
pub struct Door<F> {
    pub(super) files: F,
    pub(super) wording: &'static dyn Wording,
    /// The input that was last drawn, with its setting worked out, so that a click on it is quick.
    pub(super) drawn: Option<(Input, Scene)>,
}

/// A request whose inputs have been read.
pub struct Opened<'a, F> {
    door: &'a Door<F>,
    request: &'a Request,
    /// One for each input.
    pub scenes: Vec<Scene>,
    /// The files to rank. One that cannot be opened is a row of the answer too.
    pub ranked: Vec<(String, Result<Scene>)>,
    /// What a sweep varies.
    pub varied: Vec<Varied>,
    /// The parts that are to be merged.
    pub shards: Option<Shards<'a>>,
}

fn dimension(name: &Option<String>) -> Result<Option<Dimension>> {
    let parse = |name: &String| {
        name.parse()
            .map_err(|error: Error| error.at_option("dimension"))
    };
    name.as_ref().map(parse).transpose()
}

fn export_format(file: &Path) -> Result<ExportFormat> {
    let extension = file.extension().unwrap_or_default();
    let known = EXPORT_FORMATS
        .into_iter()
        .find(|(own, _)| extension.eq_ignore_ascii_case(own));
    known.map(|(_, format)| format).ok_or_else(|| {
        Error::invalid(msg!("command-export-kind"))
            .at(file)
            .fix(msg!("command-export-kind-fix"))
    })
}

fn simulation(
    scene: &Scene,
    observed: Option<&Observed>,
    options: &Options,
    watch: Watch,
) -> Result<Simulation> {
    let mut answer = crate::explain(scene, options, watch)?;
    if let Some(Observed { count, hours, name }) = observed {
        let counted = scene.counted_as(name.as_deref().or(Some(&answer.headline.name)))?;
        answer.observed = Some(crate::diagnose(&counted, *count, *hours, options, watch)?);
    }
    Ok(answer)
}

impl<F: Files + Clone + 'static> Door<F> {
    /// Sentences name their settings in `wording`.
    pub fn new(files: F, wording: &'static dyn Wording) -> Self {
        Self {
            files,
            wording,
            drawn: None,
        }
    }

    /// To be called when the files have changed under their paths.
    pub fn forget_drawn(&mut self) {
        self.drawn = None;
    }

    fn source(&self) -> Source {
        Source::new(self.files.clone())
    }

    /// Each file once, with those of each folder.
    fn open_all(&self, inputs: &[Input]) -> Result<Vec<(String, Result<Scene>)>> {
        let mut opened = Vec::new();
        for input in inputs {
            // A key that is mistyped is no fault of any file.
            Override::apply(&input.set, Scene::blank())?.version()?;
            for path in rank::files_in(&self.source(), &input.path)? {
                let name = path.display().to_string();
                opened.push((
                    name,
                    Input {
                        path,
                        ..input.clone()
                    }
                    .open(self.files.clone()),
                ));
            }
        }
        Ok(opened.into_iter().unique_by(|own| own.0.clone()).collect())
    }

    pub fn open<'a>(&'a self, request: &'a Request) -> Result<Opened<'a, F>> {
        let question = &request.question;
        let is_about_the_drawing =
            matches!(question, Question::Why { .. } | Question::Replay { .. });
        let open = |input: &Input| match &self.drawn {
            Some((own, scene)) if is_about_the_drawing && own == input => Ok(scene.clone()),
            _ => input.open(self.files.clone()),
        };
        let varied = |text: &String| text.parse().map_err(|error: Error| error.at_option("vary"));
        Ok(Opened {
            door: self,
            request,
            ranked: match question {
                Question::Rank { inputs } => self.open_all(inputs)?,
                _ => Vec::new(),
            },
            varied: match question {
                Question::Sweep { vary, .. } => vary.iter().map(varied).try_collect()?,
                _ => Vec::new(),
            },
            shards: match question {
                Question::Merge { folders } => Some(Shards::check(self.source(), folders)?),
                _ => None,
            },
            scenes: question.inputs().into_iter().map(open).try_collect()?,
        })
    }
}

impl<F: Files + Clone + 'static> Opened<'_, F> {
    /// A sweep saves each point in `folder` as it ends.
    pub fn answer(mut self, folder: Option<&dyn Folder>, watch: Watch) -> Result<Answer> {
        let options = &self.request.sampling.options();
        let keeping = Keeping {
            folder,
            wording: self.door.wording,
        };
        let scene = || &self.scenes[0];
        Ok(match &self.request.question {
            Question::Simulate { observed, .. } => {
                Answer::Simulation(simulation(scene(), observed.as_ref(), options, watch)?.into())
            }
            Question::Rate { .. } => {
                Answer::Rate(Box::new(crate::simulate(scene(), options)?.into()))
            }
            Question::Advise { .. } => {
                Answer::Advice(crate::advise(scene(), options, watch)?.into())
            }
            Question::Design { order, set } => {
                let world = Override::apply(set, Scene::blank())?;
                Answer::Designs(crate::design(order, &world, options, watch)?.into())
            }
            Question::Rank { .. } => {
                Answer::Ranking(crate::rank(&self.ranked, options, watch)?.into())
            }
            Question::Why { at, .. } => Answer::Why(crate::why(scene(), *at)?.into()),
            Question::Roof { roof, .. } => match roof.budget {
                Some(blocks) => Answer::BestRoof(
                    crate::best_roof(scene(), &roof.options(), blocks, options, watch)?.into(),
                ),
                None => {
                    let width = roof.most_width.unwrap_or(RoofOptions::FULL_WIDTH);
                    Answer::RoofCurve(
                        crate::roof(scene(), &roof.options(), width, options, watch)?.into(),
                    )
                }
            },
            Question::Afk { .. } => Answer::Afk(crate::afk(scene(), options, watch)?.into()),
            Question::Compare { .. } => {
                Answer::Comparison(crate::compare(scene(), &self.scenes[1], options, watch)?.into())
            }
            Question::Sweep { shard, .. } => {
                let shard = shard.unwrap_or(Shard::WHOLE);
                Answer::Sweep(
                    sweep::run(scene(), self.varied, shard, options, keeping, watch)?.into(),
                )
            }
            Question::Merge { .. } => {
                let shards = self.shards.take().expect("they were opened");
                Answer::Sweep(shards.join(keeping)?.into())
            }
            Question::Values { vary } => Answer::Values(vary.parse()?),
            Question::Inspect {
                path,
                dimension: name,
                ..
            } => Answer::Inspection(
                crate::inspect(self.door.files.clone(), path, dimension(name)?)?.into(),
            ),
            Question::Export { file, .. } => {
                Answer::Export(crate::export(scene(), export_format(file)?)?.into())
            }
            Question::Model { .. } => Answer::Model(crate::model(scene())?.into()),
            Question::Replay { ticks, .. } => {
                Answer::Replay(crate::replay(scene(), *ticks, options.seed)?)
            }
            Question::Figures {
                packs,
                version,
                dimension: name,
            } => {
                let usual = FigureOptions::default();
                let figures = FigureOptions {
                    packs: packs.unwrap_or(usual.packs),
                    version: version.clone().unwrap_or(usual.version),
                    dimension: dimension(name)?.unwrap_or(usual.dimension),
                    seed: options.seed,
                };
                Answer::Figures(crate::figures(&figures, watch)?.into())
            }
            Question::Phases { event, version } => {
                let version = version.as_deref().unwrap_or(KNOWN_VERSION);
                Answer::Phases(crate::phases(version, event.as_deref())?.into())
            }
            Question::Switch {
                layout,
                hoppers,
                stored,
                set,
                ..
            } => {
                let mut versions = set.iter().filter(|own| own.name == "version");
                versions.try_for_each(|own| check_version(&own.value))?;
                let layout = match layout {
                    Some(path) => Layout::parse(
                        &read_text(&self.door.source(), path)?,
                        &path.display().to_string(),
                    )?,
                    None => Layout::chain(hoppers.unwrap_or(0), *stored)?,
                };
                Answer::Switch(Box::new(match self.scenes.first() {
                    Some(scene) => crate::switch_leak(&layout, scene, options, watch)?,
                    None => crate::switch(&layout, &Override::apply(set, layout.players()?)?)?,
                }))
            }
            Question::Trace { options, .. } => {
                Answer::Trace(crate::trace(scene(), options, watch)?.into())
            }
            Question::Template { name, version } => {
                Answer::Template(crate::template(name, version.as_deref())?)
            }
            Question::Releases => Answer::Releases(crate::releases()),
            Question::Keys => Answer::Keys(KEY_TABLE),
        })
    }
}
