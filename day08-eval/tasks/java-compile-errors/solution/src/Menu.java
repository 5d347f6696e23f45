import java.util.ArrayList;
import java.util.List;

public class Menu {
    private final List<String> teas = new ArrayList<>();

    void add(String tea) {
        teas.add(tea);
    }

    int size() {
        return teas.size();
    }
}
