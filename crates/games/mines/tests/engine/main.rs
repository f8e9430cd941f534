//! The engine, against brute force, reference data and a plain deducer.

mod dealing;
mod hints;
mod odds;
mod plain;
mod playing;
