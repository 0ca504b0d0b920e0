//! spawnlab's questions as JSON. The web page and the Python package both ask through this, so each
//! has only its own way of reading files and of watching a run to add.

mod reply;
mod request;

use serde_json::json;
use spawnlab::render::Style;
use spawnlab::{
    Dimension, ExportFormat, FigureOptions, Files, Layout, RoofOptions, Scene, Varied, Watch,
    Wording,
};

pub use reply::{Failure, Reply};
use request::{Format, Input, Question, Request};

/// Answers one question after another.
pub struct Asker<F> {
    files: F,
    wording: &'static dyn Wording,
    /// The input that was last drawn, with its setting worked out.
    drawn: Option<(Input, Scene)>,
}

fn dimension(name: Option<&String>) -> Result<Option<Dimension>, Failure> {
    Ok(name.map(|name| name.parse()).transpose()?)
}

impl<F: Files + Clone + 'static> Asker<F> {
    /// Sentences name their settings in `wording`.
    pub fn new(files: F, wording: &'static dyn Wording) -> Self {
        Self {
            files,
            wording,
            drawn: None,
        }
    }

    /// `request` is the JSON of `request.rs`.
    pub fn ask(&mut self, request: &str, watch: Watch) -> Result<Reply, Failure> {
        let request: Request = serde_json::from_str(request)?;
        let reply = spawnlab::with_wording(self.wording, || self.answer(&request, watch));
        reply.map_err(|failure| failure.worded(self.wording))
    }

    /// To be called when the files have changed under their paths.
    pub fn forget_drawn(&mut self) {
        self.drawn = None;
    }

    fn open(&self, input: &Input) -> spawnlab::Result<Scene> {
        input.open(self.files.clone())
    }

    fn open_as_drawn(&self, input: &Input) -> spawnlab::Result<Scene> {
        match &self.drawn {
            Some((own, scene)) if own == input => Ok(scene.clone()),
            _ => self.open(input),
        }
    }

    fn answer(&mut self, request: &Request, watch: Watch) -> Result<Reply, Failure> {
        let options = request.sampling.options();
        let wording = self.wording;
        let named = |name: String| {
            let mut style = request.style(name);
            style.wording = wording;
            style
        };
        let style = |input: &Input| named(input.name());
        match &request.question {
            Question::Simulate { input, observed } => {
                let scene = self.open(input)?;
                let mut answer = spawnlab::explain(&scene, &options, watch)?;
                if let Some(observed) = observed {
                    let counted = scene
                        .counted_as(observed.name.as_deref().or(Some(&answer.headline.name)))?;
                    answer.observed = Some(spawnlab::diagnose(
                        &counted,
                        observed.count,
                        observed.hours,
                        &options,
                        watch,
                    )?);
                }
                let text = scene.to_toml(&answer.basis.assumptions);
                Reply::of(&answer, &style(input))?
                    .with("maps", &answer.maps())?
                    .with("scene", &text)
            }
            Question::Rate { input } => {
                let rate = spawnlab::simulate(&self.open(input)?, &options)?;
                Ok(Reply::plain(
                    json!({ "measure": rate.measure, "resolved": rate.resolved }),
                ))
            }
            Question::Advise { input } => Reply::of(
                &spawnlab::advise(&self.open(input)?, &options, watch)?,
                &style(input),
            ),
            Question::Why { input, at } => Reply::of(
                &spawnlab::why(&self.open_as_drawn(input)?, *at)?,
                &style(input),
            ),
            Question::Roof {
                input,
                roof,
                most_width,
                budget,
            } => {
                let scene = self.open(input)?;
                let roof = roof.options();
                let most_width = most_width.unwrap_or(RoofOptions::FULL_WIDTH);
                match *budget {
                    Some(blocks) => Reply::of(
                        &spawnlab::best_roof(&scene, &roof, blocks, &options, watch)?,
                        &style(input),
                    ),
                    None => Reply::of(
                        &spawnlab::roof(&scene, &roof, most_width, &options, watch)?,
                        &style(input),
                    ),
                }
            }
            Question::Afk { input } => Reply::of(
                &spawnlab::afk(&self.open(input)?, &options, watch)?,
                &style(input),
            ),
            Question::Compare { input, other } => {
                let mut style = style(input);
                style.second_name = other.name();
                Reply::of(
                    &spawnlab::compare(&self.open(input)?, &self.open(other)?, &options, watch)?,
                    &style,
                )
            }
            Question::Sweep { input, vary } => {
                let varied = vary
                    .iter()
                    .map(|text| text.parse())
                    .collect::<Result<_, _>>()?;
                Reply::of(
                    &spawnlab::sweep(&self.open(input)?, varied, &options, watch)?,
                    &style(input),
                )
            }
            Question::Values { vary } => Ok(Reply::plain(json!(vary.parse::<Varied>()?))),
            Question::Inspect {
                path,
                dimension: name,
            } => {
                let answer =
                    spawnlab::inspect(self.files.clone(), path, dimension(name.as_ref())?)?;
                Reply::of(&answer, &named(path.clone()))
            }
            Question::Export { input, format } => self.export(input, *format, &style(input)),
            Question::Model { input } => self.model(input),
            Question::Replay { input, ticks } => Ok(Reply::plain(json!(spawnlab::replay(
                &self.open_as_drawn(input)?,
                *ticks,
                options.seed
            )?))),
            Question::Figures {
                packs,
                version,
                dimension: name,
            } => {
                let mut figures = FigureOptions::default();
                figures.packs = packs.unwrap_or(figures.packs);
                figures.version = version.clone().unwrap_or(figures.version);
                figures.dimension = dimension(name.as_ref())?.unwrap_or(figures.dimension);
                figures.seed = options.seed;
                Reply::of(&spawnlab::figures(&figures, watch)?, &named(String::new()))
            }
            Question::Phases { event } => Reply::of(
                &spawnlab::phases("1.13.2", event.as_deref())?,
                &named(String::new()),
            ),
            Question::Switch {
                layout,
                hoppers,
                stored,
                input,
            } => {
                let layout = match layout {
                    Some(text) => Layout::parse(text, "the layout")?,
                    None => Layout::chain(hoppers.unwrap_or(0), *stored)?,
                };
                let answer = match input {
                    Some(input) => {
                        spawnlab::switch_leak(&layout, &self.open(input)?, &options, watch)?
                    }
                    None => spawnlab::switch(&layout, &layout.players()?)?,
                };
                Reply::of(&answer, &named(String::new()))
            }
            Question::Template { name, version } => Ok(Reply::plain(
                spawnlab::template(name, version.as_deref())?.into(),
            )),
            Question::Releases => Ok(Reply::plain(json!(spawnlab::releases()))),
        }
    }

    fn export(&self, input: &Input, format: Format, style: &Style) -> Result<Reply, Failure> {
        let (format, extension) = match format {
            Format::Litematic => (ExportFormat::Litematic, "litematic"),
            Format::Schem => (ExportFormat::Schem, "schem"),
            Format::Mcfunction => (ExportFormat::Function, "mcfunction"),
        };
        let scene = self.open(input)?;
        let answer = spawnlab::export(&scene, format)?;
        let mut reply = Reply::of(&answer, style)?.with("inputs", &scene.files())?;
        reply.files = (1..)
            .zip(answer.files)
            .map(|(number, bytes)| (format!("{number}.{extension}"), bytes))
            .collect();
        Ok(reply)
    }

    fn model(&mut self, input: &Input) -> Result<Reply, Failure> {
        self.drawn = None;
        let scene = self.open(input)?;
        let model = spawnlab::model(&scene)?;
        let mut reply = Reply::plain(json!(model))
            .with("scene", &scene.to_toml(&model.basis.assumptions))?
            .with("params", &scene.params())?;
        let cells = model.cells.iter().flat_map(|cell| cell.to_le_bytes());
        reply.files.push(("cells".into(), cells.collect()));
        self.drawn = Some((input.clone(), model.scene));
        Ok(reply)
    }
}
