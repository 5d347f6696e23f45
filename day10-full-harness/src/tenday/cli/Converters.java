package tenday.cli;

import java.math.BigDecimal;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import tenday.settings.Price;

/** Reads the values of flags. */
final class Converters {
    private Converters() {}

    static final class Dollars implements ITypeConverter<BigDecimal> {
        @Override
        public BigDecimal convert(String text) {
            return Price.amount(text)
                    .filter(amount -> amount.signum() > 0)
                    .orElseThrow(
                            () -> new TypeConversionException("'" + text + "' is not an amount above 0, such as 0.50"));
        }
    }

    static final class ZeroOrMore implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            if (!text.matches("[0-9]{1,3}")) {
                throw new TypeConversionException("'" + text + "' is not a whole number from 0 to 999");
            }
            return Integer.valueOf(text);
        }
    }
}
