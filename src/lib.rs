//! x
#![allow(unused)]
mod error; mod words; mod montecarlo; mod game; mod world; mod scene; mod spawn; mod exact; mod engine;
pub use montecarlo::Estimate;
/// x
pub fn tmp(path:&str, reference: bool, p: f64) {
  let t=std::time::Instant::now();
  let site = spawn::Site::new(scene::Scene::open(path).unwrap().build().unwrap()).unwrap();
  let e: serde_json::Value = serde_json::from_str(&std::fs::read_to_string(path.replace(".toml",".expected.json")).unwrap()).unwrap();
  let job=engine::Job{effort:engine::Effort::Precision(p),engine: if reference {engine::Engine::Reference} else {engine::Engine::Fast},seed:montecarlo::Seed::new(1),details:false};
  let prep=engine::Prepared::new(&site,job); let t0=t.elapsed();
  let o=prep.run(&|_,_|());
  let g=|v:&serde_json::Value| serde_json::from_value::<Estimate>(v.clone()).unwrap_or_default();
  let z=|a:Estimate,b:Estimate|{let d=a.minus(b); if d.stderr>0.0 {d.mean/d.stderr} else {0.0}};
  let worst=o.mobs.iter().map(|(n,r)|(z(*r,g(&e["mobs"][n])),*n)).filter(|x|x.0.abs()>2.8).collect::<Vec<_>>();
  println!("{:32} {:>20} z={:5.1} setup {:6.1?} all {:6.1?} n={} {:?} {worst:.1?}", &path[15..], o.rate, z(o.rate,g(&e["spawns_per_hour"])), t0, t.elapsed(), o.spawns, o.barren);
}
