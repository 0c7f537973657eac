package wordgames.dragon.chart;

import wordgames.dragon.world.Direction;

/** A place on a grid, or a step across it. East and south count upwards, as on a screen. */
record Point(int x, int y) {
    static final Point ZERO = new Point(0, 0);

    /** One step that way; none for the directions that a compass lacks. */
    static Point toward(Direction direction) {
        return switch (direction) {
            case NORTH -> new Point(0, -1);
            case NORTHEAST -> new Point(1, -1);
            case EAST -> new Point(1, 0);
            case SOUTHEAST -> new Point(1, 1);
            case SOUTH -> new Point(0, 1);
            case SOUTHWEST -> new Point(-1, 1);
            case WEST -> new Point(-1, 0);
            case NORTHWEST -> new Point(-1, -1);
            case UP, DOWN, IN, OUT -> ZERO;
        };
    }

    static boolean isOnCompass(Direction direction) {
        return !toward(direction).equals(ZERO);
    }

    Point plus(Point step) {
        return new Point(x + step.x, y + step.y);
    }

    Point minus(Point step) {
        return new Point(x - step.x, y - step.y);
    }

    Point times(int factor) {
        return new Point(x * factor, y * factor);
    }

    /** Whether it lies further along the step than the other point does. */
    boolean isBeyond(Point other, Point step) {
        return (x - other.x) * step.x + (y - other.y) * step.y > 0;
    }

    boolean isDiagonal() {
        return x != 0 && y != 0;
    }
}
