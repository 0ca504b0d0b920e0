//! x
mod error; mod words; mod montecarlo; mod game; mod world; mod scene; mod spawn;
