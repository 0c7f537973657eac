package wordgames.dragon.world;

import java.util.List;

/** The places in which a thing may start, in the games whose secrets meet the conditions. */
public record Start(List<Condition> conditions, List<Place> places) {}
