//! From a request to its answer, in two steps: its inputs are opened, and then its study is run.
//!
//! Between the two, the command checks that it will be able to save the answer.

use std::path::Path;
use std::sync::{Arc, Mutex};

use itertools::Itertools;

use super::answer::Answer;
use super::input::{Input, Override};
use super::request::{EXPORT_FORMATS, Observed, Question, Request};
use crate::answers::{self, Simulation};
use crate::error::{Error, Result};
use crate::files::{Files, Source};
use crate::scene::keys::KEY_TABLE;
use crate::scene::read_text;
use crate::setting::{self, Setting};
use crate::study::article::phases::{KNOWN_VERSION, check_version};
use crate::study::design::orderable;
use crate::study::export::Handout;
use crate::study::inspect::model::model_in;
use crate::study::inspect::overhead::Overhead;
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
    /// The input that was last drawn, with its setting worked out, so that its rate, its replay and
    /// a click on it need not do that again.
    drawn: Mutex<Option<(Input, Arc<Setting>)>>,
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

fn count(
    scene: &Scene,
    name: Option<&str>,
    observed: &Observed,
    options: &Options,
    watch: Watch,
) -> Result<answers::Observed> {
    let counted = scene.counted_as(observed.name.as_deref().or(name))?;
    crate::diagnose(&counted, observed.count, observed.hours, options, watch)
}

impl<F: Files + Clone + 'static> Door<F> {
    /// Sentences name their settings in `wording`.
    pub fn new(files: F, wording: &'static dyn Wording) -> Self {
        Self {
            files,
            wording,
            drawn: Mutex::default(),
        }
    }

    /// To be called when the files have changed under their paths.
    pub fn forget_drawn(&mut self) {
        self.drawn = Mutex::default();
    }

    fn setting_of(&self, input: &Input, scene: &Scene) -> Result<Arc<Setting>> {
        let drawn = || self.drawn.lock().expect("nothing panics while it is held");
        // A large world is let go before the next is built.
        let known = drawn().take().filter(|own| own.0 == *input);
        let setting = match known {
            Some((_, setting)) => setting,
            None => setting::work_out(scene)?.into(),
        };
        *drawn() = Some((input.clone(), setting.clone()));
        Ok(setting)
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
        let open = |input: &Input| input.open(self.files.clone());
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
        let setting_of = |input| self.door.setting_of(input, scene());
        Ok(match &self.request.question {
            Question::Simulate { input, observed } => {
                let mut answer = options.run(watch, |job| {
                    Simulation::in_setting(scene(), &*setting_of(input)?, *options, job)
                })?;
                let name = Some(answer.headline.name.as_str());
                let held = observed
                    .as_ref()
                    .map(|own| count(scene(), name, own, options, watch));
                answer.observed = held.transpose()?;
                Answer::Simulation(answer.into())
            }
            Question::Count { observed, .. } => {
                Answer::Count(count(scene(), None, observed, options, watch)?.into())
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
            Question::Why { input, at } => {
                Answer::Why(crate::why(&setting_of(input)?.scene, *at)?.into())
            }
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
            Question::Handout { .. } => {
                Answer::Handout(Box::new(Handout::exactly_as(scene())?.into()))
            }
            Question::Open { input } => {
                // A scene's faults are for its author to mend, but a damaged file is no farm at all.
                if scene().is_bare() {
                    scene().without(&["version"]).version()?;
                }
                Answer::Scene(scene().text_with(input.set.iter().map(|own| own.name.as_str())))
            }
            Question::Map {
                path,
                dimension: name,
                view,
            } => {
                Answer::Map(Overhead::of(&self.door.source(), path, dimension(name)?, view)?.into())
            }
            Question::Model { input } => Answer::Model(model_in(&*setting_of(input)?)?.into()),
            Question::Replay { input, ticks } => Answer::Replay(crate::replay(
                &setting_of(input)?.scene,
                *ticks,
                options.seed,
            )?),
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
                Answer::Scene(Some(crate::template(name, version.as_deref())?))
            }
            Question::Releases => Answer::Names(crate::releases()),
            Question::Orderable => Answer::Names(orderable()),
            Question::Keys => Answer::Keys(KEY_TABLE),
        })
    }
}
