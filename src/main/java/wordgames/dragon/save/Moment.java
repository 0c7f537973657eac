package wordgames.dragon.save;

import wordgames.dragon.state.GameState;

/** All that a save, or a step of undo, brings back. */
public record Moment(GameState state, RecordCredit credit) {}
