//! Several copies of the program that work out one answer together, and share no memory, as the
//! workers of a web page do.
//!
//! Each member is asked the same question, and takes the same steps. Where a run has numbered batches
//! or worlds, it plays only its own, and then all swap what they found. So each ends with the answer
//! that one alone would have got.

use std::cell::RefCell;
use std::rc::Rc;

use itertools::Itertools;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// One member's way to the others. It must work on one thread, so that all come to each swap in
/// the same order.
pub trait Crew {
    /// Its own number, from 0, and how many there are.
    fn place_and_size(&self) -> [usize; 2];

    /// Waits for the others. Gives what each has handed in, in their order.
    fn swap(&self, own: Vec<u8>) -> Vec<Vec<u8>>;
}

thread_local! {
    /// Like rayon's thread pool, it is around all of a question and no part of it.
    static CREW: RefCell<Option<Rc<dyn Crew>>> = const { RefCell::new(None) };
}

/// Runs `work` as a member of a crew.
pub fn in_crew<T>(crew: impl Crew + 'static, work: impl FnOnce() -> T) -> T {
    let has_others = crew.place_and_size()[1] > 1;
    let before = CREW.replace(has_others.then(|| Rc::new(crew) as _));
    let done = work();
    CREW.set(before);
    done
}

fn current() -> Option<Rc<dyn Crew>> {
    CREW.with_borrow(Clone::clone)
}

pub fn is_alone() -> bool {
    current().is_none()
}

/// Whether a batch or a world is this member's to play. They are dealt out in turn.
pub fn is_ours(number: u64) -> bool {
    let [place, size] = current().map_or([0, 1], |crew| crew.place_and_size());
    number % size as u64 == place as u64
}

/// Each member's value, in their order.
pub fn of_each<T: Serialize + DeserializeOwned>(own: T) -> Vec<T> {
    const SAME_PROGRAM: &str = "all members run the same program";
    let Some(crew) = current() else {
        return vec![own];
    };
    // Its own is read back too, so that no member holds a map in another order than the rest.
    let all = crew.swap(postcard::to_stdvec(&own).expect(SAME_PROGRAM));
    all.iter()
        .map(|bytes| postcard::from_bytes(bytes).expect(SAME_PROGRAM))
        .collect()
}

/// From a value for each of its own numbers, those of all numbers from 0 up.
pub fn in_order<T: Serialize + DeserializeOwned>(own: Vec<T>) -> Vec<T> {
    let hands = of_each(own).into_iter();
    let numbered = hands.flat_map(|hand| hand.into_iter().enumerate());
    let by_round = numbered.sorted_by_key(|own| own.0);
    by_round.map(|own| own.1).collect()
}
