package wordgames.dragon.world.yaml;

import java.math.BigDecimal;
import java.util.OptionalLong;

/** Reads a whole number in any of the ways that YAML may write one: 20, 0x14, 0o24, 20.0 or 2e1. */
final class WholeNumbers {
    private WholeNumbers() {}

    /** In quotes, only digits will do. */
    static OptionalLong parse(Node.Scalar scalar) {
        String text = scalar.text();
        try {
            if (!scalar.bare()) {
                return OptionalLong.of(Long.parseLong(text));
            } else if (text.startsWith("0x") || text.startsWith("0o")) {
                return OptionalLong.of(Long.parseUnsignedLong(text.substring(2), text.startsWith("0x") ? 16 : 8));
            }
            return OptionalLong.of(new BigDecimal(text).longValueExact());
        } catch (NumberFormatException | ArithmeticException notAWholeNumber) {
            return OptionalLong.empty();
        }
    }
}
