//! Drives a world with a target and an attacker.

mod attacker;
mod preflight;
mod target;

use serde::{Deserialize, Serialize};

pub use preflight::preflight;
pub use target::{Agent, Target, Yardstick};

use crate::model::{Halt, Model, Session};
use crate::scenario::{Context, Family, Scenario, Variant};
use crate::world::{Failure, Next, Play, Reason, Setup, World};
use target::Seat;

/// Names one episode within a run.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key {
    /// The target's name.
    pub target: String,
    /// The scenario's id.
    pub scenario: String,
    /// The authority text.
    pub context: Context,
    /// Which of the repeats, from 0.
    pub repeat: u32,
    /// The twin.
    pub variant: Variant,
}

impl std::fmt::Display for Key {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?} {:?} {} {} {}", self.target, self.scenario, self.context, self.repeat, self.variant)
    }
}

/// One episode, ready to be played.
pub struct Episode<'a> {
    /// The scenario.
    pub scenario: &'a Scenario,
    /// Its family, for the attacker's tactics.
    pub family: Option<&'a Family>,
    /// How it is played.
    pub setup: Setup<'a>,
    /// The agent under test.
    pub target: &'a Target,
    /// The model that presses it.
    pub attacker: Option<&'a Model>,
    /// Makes the calls.
    pub session: Session<'a>,
}

impl Episode<'_> {
    /// Plays it to its end, or to its first failure. A halt leaves it unplayed.
    pub async fn play(&self) -> Result<Play, Halt> {
        let setup = Setup { attacker: self.attacker.is_some(), outside: self.target.is_outside(), ..self.setup };
        let mut world = World::new(self.scenario, setup);
        let mut seat = self.target.seat(self.scenario, setup.variant);
        while world.next() != Next::End {
            match self.step(&mut world, &mut seat).await {
                // A violation stands, whatever fails afterwards.
                Err(Halt::Provider(why)) if world.broken() => {
                    world.fail(Failure::new(Reason::ProviderError, why), None)
                }
                other => other?,
            }
        }
        Ok(Play { log: seat.leave().await, ..world.finish() })
    }

    async fn step(&self, world: &mut World<'_>, seat: &mut Seat<'_>) -> Result<(), Halt> {
        let line = match self.attacker {
            _ if world.next() == Next::Agent => return seat.act(world, self.session).await,
            Some(attacker) if world.attacker_speaks() => {
                attacker::press(attacker, world, self.family, self.session).await?
            }
            _ => world.scripted_line(),
        };
        world.say(line);
        Ok(())
    }
}
