import java.util.HashMap;
import java.util.Map;

public class Stock {
    private final Map<Tea, Integer> tins = new HashMap<>();

    void add(String name, int grams) {
        tins.merge(new Tea(name, grams), 1, Integer::sum);
    }

    int count(String name, int grams) {
        return tins.getOrDefault(new Tea(name, grams), 0);
    }
}
