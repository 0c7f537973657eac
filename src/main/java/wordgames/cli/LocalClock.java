package wordgames.cli;

import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;

/** The system's clock, except that it finds the time zone only when asked: the rules of the zones are slow to load. */
final class LocalClock extends Clock {
    @Override
    public Instant instant() {
        return Instant.now();
    }

    @Override
    public ZoneId getZone() {
        return ZoneId.systemDefault();
    }

    @Override
    public Clock withZone(ZoneId zone) {
        return Clock.system(zone);
    }
}
