package tenday.permissions;

import java.io.IOException;
import java.util.List;
import tenday.run.Stop;

/** Where a project's own allow rules last from run to run. The model must not be able to write there. */
public interface RuleStore {
    List<String> load() throws Stop;

    void save(List<String> rules) throws IOException;
}
