mod plan;
mod player;
