import java.nio.file.Files;
import java.nio.file.Path;

public class Timer {
    public static void main(String[] args) throws Exception {
        for (String line : Files.readAllLines(Path.of("teas.csv"))) {
            String[] fields = line.split(",");
            // TODO: say so when the tea is unknown
            if (fields[0].equals(args[0])) {
                System.out.println(fields[2] + " seconds");
            }
        }
    }
}
