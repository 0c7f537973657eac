import java.util.ArrayList;
import java.util.List;

/** Repeated measurements of one thing. */
final class Timings {
    private final List<Long> nanos = new ArrayList<>();

    void add(long nanoseconds) {
        nanos.add(nanoseconds);
    }

    int count() {
        return nanos.size();
    }

    double percentileMillis(int percent) {
        return nanos.stream().sorted().toList().get((nanos.size() - 1) * percent / 100) / 1e6;
    }

    double medianMillis() {
        return percentileMillis(50);
    }
}
