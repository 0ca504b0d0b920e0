//! Workers that share no memory, as the page's do, must end with the answer of one alone.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Barrier, Mutex};

use serde_json::{Value, json};
use spawnlab::api::{Crew, Door, in_crew};
use spawnlab::{Disk, Lang, SceneWording, UNWATCHED};

struct Table {
    handed_in: Mutex<Vec<Vec<u8>>>,
    all_are_here: Barrier,
    swaps: AtomicUsize,
}

struct Member(usize, Arc<Table>);

impl Crew for Member {
    fn place_and_size(&self) -> [usize; 2] {
        [self.0, self.1.handed_in.lock().unwrap().len()]
    }

    fn swap(&self, own: Vec<u8>) -> Vec<Vec<u8>> {
        let Self(place, table) = self;
        table.handed_in.lock().unwrap()[*place] = own;
        table.all_are_here.wait();
        let all = table.handed_in.lock().unwrap().clone();
        table.swaps.fetch_add(1, Ordering::Relaxed);
        table.all_are_here.wait();
        all
    }
}

fn reply(request: &Value) -> String {
    let reply = Door::new(Disk, &SceneWording).ask(&request.to_string(), UNWATCHED);
    let json = reply.and_then(|reply| reply.json(Lang::En));
    json.unwrap_or_else(|failure| panic!("{}", failure.json()))
}

fn assert_same_in_a_crew(size: usize, request: Value) {
    let table = Arc::new(Table {
        handed_in: Mutex::new(vec![Vec::new(); size]),
        all_are_here: Barrier::new(size),
        swaps: AtomicUsize::new(0),
    });
    let as_member = |place| {
        let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build();
        let member = Member(place, table.clone());
        one_thread
            .unwrap()
            .install(|| in_crew(member, || reply(&request)))
    };
    let replies: Vec<String> = std::thread::scope(|scope| {
        let members = Vec::from_iter((0..size).map(|place| scope.spawn(move || as_member(place))));
        members.into_iter().map(|own| own.join().unwrap()).collect()
    });
    let alone = reply(&request);
    assert!(replies.iter().all(|own| *own == alone), "{request}");
    assert!(table.swaps.load(Ordering::Relaxed) > 0);
}

fn roughly(question: &str, path: &str) -> Value {
    json!({ "question": question, "input": { "path": path }, "sampling": { "precision": 0.05 } })
}

#[test]
fn a_crew_gives_the_same_rate_and_maps_with_given_lifetimes() {
    assert_same_in_a_crew(3, roughly("simulate", "examples/tower.toml"));
}

#[test]
fn a_crew_gives_the_same_with_lives_even_if_some_members_get_no_world() {
    assert_same_in_a_crew(3, roughly("simulate", "examples/hoppers.toml"));
    assert_same_in_a_crew(9, roughly("rate", "examples/flush.toml"));
}

#[test]
fn a_crew_gives_the_same_with_villagers_and_with_bait() {
    assert_same_in_a_crew(2, roughly("rate", "examples/iron.toml"));
    assert_same_in_a_crew(2, roughly("simulate", "tests/cases/egg-floor.toml"));
}

#[test]
fn a_crew_gives_the_same_advice() {
    assert_same_in_a_crew(2, roughly("advise", "tests/cases/high-room.toml"));
}
