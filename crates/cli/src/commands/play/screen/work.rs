//! What the computer does between keys. Searches run on a thread, so that the screen still answers.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{mem, panic, thread};

use anyhow::Result;
use bouton_engine::Language;

use super::app::{App, Job, Panel, Phase};
use crate::commands::play::session::{Task, explanation};

/// How long a key or a resize may wait during a search.
const LONGEST_WAIT: Duration = Duration::from_millis(30);

/// As much stack as the main thread usually has.
const STACK: usize = 8 << 20;

/// Takes in events and draws, while a search goes on.
pub(super) type Meanwhile<'m, 'a> = &'m mut dyn FnMut(&mut App<'a>) -> Result<()>;

impl<'a> App<'a> {
    /// Does the next thing that needs no key, and then what was typed ahead.
    pub(super) fn advance(&mut self, meanwhile: Meanwhile<'_, 'a>) -> Result<()> {
        match (self.job, &self.phase) {
            (Some(Job::Hint), _) => self.wait_for(self.session.hints(), meanwhile, |app, hints| {
                app.open(|_| Panel::Hints(hints, 1));
                Ok(())
            }),
            (Some(Job::Explain), _) => {
                self.wait_for(explanation(self.shown().clone()), meanwhile, |app, blocks| {
                    Ok(blocks.map(|blocks| app.open(|_| Panel::Explanation(blocks)))?)
                })
            }
            (Some(Job::Review), _) => {
                self.wait_for(self.session.review(), meanwhile, |app, review| {
                    app.phase = Phase::Over { review: review.map(Box::new), step: None };
                    Ok(())
                })
            }
            (Some(Job::NextRound), _) => {
                self.wait_for(self.session.next_round(), meanwhile, |app, next| {
                    app.session.go_on_with(next?);
                    app.open_round();
                    Ok(())
                })
            }
            (None, Phase::Think) => {
                self.wait_for(self.session.choice(), meanwhile, |app, choice| {
                    app.phase = Phase::Show(choice?);
                    Ok(())
                })
            }
            (None, Phase::Show(choice)) => {
                let is_guess = choice.is_guess;
                Ok(self.play(choice.played.clone()).map(|()| self.was_guess = is_guess)?)
            }
            (None, _) => Ok(()),
        }?;
        if self.pause().is_none() {
            self.is_hurried = false;
            mem::take(&mut self.deferred).iter().try_for_each(|event| self.handle(event))?;
        }
        Ok(())
    }

    /// Does `task`, and gives `finish` its result unless the player has left.
    fn wait_for<T: Send>(
        &mut self,
        task: impl Task<T>,
        meanwhile: Meanwhile<'_, 'a>,
        finish: impl FnOnce(&mut Self, T) -> Result<()>,
    ) -> Result<()> {
        let is_unwanted = Arc::new(AtomicBool::new(false));
        let stop = is_unwanted.clone();
        let budget = self.session.budget().stop_when(move || stop.load(Relaxed));
        let mut solver = mem::take(&mut self.session.solver);
        let language = Language::current();
        let result = thread::scope(|scope| {
            let ((working, ended), solver) = (mpsc::channel::<()>(), &mut solver);
            let worker =
                thread::Builder::new().stack_size(STACK).spawn_scoped(scope, move || {
                    let _until_the_end = working;
                    language.scope(|| task(solver, &budget))
                })?;
            let mut attended = Ok(());
            while attended.is_ok()
                && !self.has_quit
                && ended.recv_timeout(LONGEST_WAIT) == Err(RecvTimeoutError::Timeout)
            {
                attended = meanwhile(self);
            }
            is_unwanted.store(true, Relaxed);
            let result = worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
            attended.map(|()| result)
        });
        (self.session.solver, self.job) = (solver, None);
        result.and_then(|result| if self.has_quit { Ok(()) } else { finish(self, result) })
    }
}
