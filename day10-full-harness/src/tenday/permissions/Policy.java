package tenday.permissions;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tenday.commands.CommandEffects;
import tenday.commands.Effect;
import tenday.files.Workspace;
import tenday.loop.ToolCall;
import tenday.loop.ToolException;
import tenday.loop.ToolSpec;
import tenday.permissions.Decision.Verdict;
import tenday.run.Stop;
import tenday.search.FileTest;
import tenday.setup.Folders;
import tenday.shell.Shell;

/** Judges effects: first what is forbidden, then what the user wants to be asked, then rules, and last the mode. */
public final class Policy {
    private final AtomicReference<Mode> mode;
    private final Rules rules;
    private final Places places;
    private final CallEffects calls;
    private final Grants granted;
    private final Set<String> trustedTools;
    private final Optional<String> confinement;

    private Policy(
            AtomicReference<Mode> mode,
            Rules rules,
            Places places,
            CallEffects calls,
            Grants granted,
            Set<String> trustedTools,
            Optional<String> confinement) {
        this.mode = mode;
        this.rules = rules;
        this.places = places;
        this.calls = calls;
        this.granted = granted;
        this.trustedTools = trustedTools;
        this.confinement = confinement;
    }

    /** Reads the rule files, for the mode that asks. The workspace's allow rules count only if the user trusts them. */
    public static Policy load(Folders folders, Shell shell, boolean trusted, Consumer<String> warn) throws Stop {
        Places places = new Places(folders);
        Rules rules = Rules.load(folders.home(), places, trusted, warn);
        var calls = new CallEffects(
                Workspace.of(folders), new CommandEffects(folders.workspace(), folders.userHome(), shell));
        return new Policy(
                new AtomicReference<>(Mode.ASK), rules, places, calls, new Grants(places), Set.of(), Optional.empty());
    }

    public Mode mode() {
        return requireNonNull(mode.get());
    }

    /** Holds from the next call on, also for the policies that were made from this one with no mode of their own. */
    public void switchTo(Mode other) {
        mode.set(other);
    }

    /** The same rules, and the same answers from the user, in another mode. */
    public Policy in(Mode other) {
        return new Policy(new AtomicReference<>(other), rules, places, calls, granted, trustedTools, confinement);
    }

    /** Names, for questions, what keeps tools inside the workspace. Auto mode then need not ask about leaving it. */
    public Policy confinedBy(Optional<String> name) {
        return new Policy(mode, rules, places, calls, granted, trustedTools, name);
    }

    /** For a tool that does nothing but through another gate. It runs in any mode, unless a rule says otherwise. */
    public Policy trusting(String tool) {
        var trusted = Stream.concat(trustedTools.stream(), Stream.of(tool)).collect(Collectors.toSet());
        return new Policy(mode, rules, places, calls, granted, trusted, confinement);
    }

    /** As if the user had allowed tool(NAME). What the tool declares is still judged. */
    public Policy allowing(String tool) {
        Rules more = rules.allowing(new Rule(Rule.exactly("tool", tool), false, places));
        return new Policy(mode, more, places, calls, granted, trustedTools, confinement);
    }

    /** Adds the rules in a file of Claude Code's. Its allow rules count only if the user trusts them. */
    public Policy withClaudeRules(Path file, JsonNode settings, boolean trusted, Consumer<String> warn) throws Stop {
        Rules more = rules.plus(RuleFile.claudes(file, settings, places, warn), trusted);
        return new Policy(mode, more, places, calls, granted, trustedTools, confinement);
    }

    /** Uses the rules in this store, and lets the user add to them in answer to a question. */
    public void saveRulesIn(RuleStore store) throws Stop {
        granted.keepIn(store);
    }

    /** Takes back all that the user allowed in answer to questions, saved or not. */
    public void forgetAnswers() throws IOException {
        granted.forget();
    }

    /** The mode and every rule, as text for a person. */
    public String describe() {
        return "Mode: " + mode() + rules.describe() + granted.describe();
    }

    List<Effect> effects(ToolCall call, List<ToolSpec> tools, boolean onlyLooks)
            throws ToolException, Stop, InterruptedException {
        return calls.of(call, tools, onlyLooks || trustedTools.contains(call.name()));
    }

    /** The strictest of its effects decides for the whole call. */
    Decision decide(List<Effect> effects) {
        return effects.stream()
                .map(this::judge)
                .max(Comparator.comparing(Decision::verdict))
                .orElse(Decision.ALLOWED);
    }

    Decision judge(Effect effect) {
        Optional<String> forbidden = forbidden(effect);
        if (forbidden.isPresent()) {
            return Decision.deny(forbidden.get());
        }
        if (effect instanceof Effect.Unconfined) {
            String where = confinement.map(name -> "outside " + name + ", ").orElse("");
            return Decision.ask("it runs " + where + "as you, with your files and the network", null);
        }
        Decision byMode = byMode(effect);
        if (byMode.verdict() == Verdict.DENY) {
            return byMode;
        }
        if (granted.hasExactly(effect)) {
            return Decision.allow("the user said always");
        }
        return Rules.match(rules.ask(), effect)
                .map(rule -> Decision.ask("the rule " + rule + " says to ask", null))
                .or(() -> Rules.match(rules.allow(), effect)
                        .or(() -> granted.ruleFor(effect))
                        .map(rule -> Decision.allow("the rule " + rule + " allows it")))
                .orElse(byMode);
    }

    /** Whether a rule denies writing this file or folder, which has no link on its path. */
    public Predicate<Path> unwritable() {
        List<Rule> denying = rules.denying("write");
        return path ->
                !denying.isEmpty() && denying.stream().anyMatch(rule -> rule.coversFile(places.nameAsWritten(path)));
    }

    private Optional<String> forbidden(Effect effect) {
        return new Prohibitions(rules, places).against(effect);
    }

    private Decision byMode(Effect effect) {
        return new ModeDefaults(mode(), confinement.isPresent(), rules, places, this::mayShow).judge(effect);
    }

    /** Whether reading this file is denied, in every mode. */
    public boolean hides(Path file) {
        return forbidden(new Effect.Read(file)).isPresent();
    }

    /** Whether a search may show this file's lines without anyone being asked about that file. */
    public boolean mayShow(Path file) {
        Effect read = new Effect.Read(file);
        return forbidden(read).isEmpty()
                && Rules.match(rules.ask(), read).isEmpty()
                && (!places.isPrivateInHome(Places.real(file))
                        || Rules.match(rules.allow(), read).isPresent());
    }

    /** {@link #mayShow}, for many files. */
    public FileTest showable() {
        return new ReadableFiles(this::mayShow, rules, places);
    }

    /** The opposite of {@link #hides}, for many files. */
    public FileTest notHidden() {
        return new ReadableFiles(file -> !hides(file), rules, places);
    }

    Offer offer(List<Effect> effects) {
        return new Offers(this, rules, places, confinement).of(effects);
    }

    /** "Always" covers the very things that were asked about, and nothing like them. */
    void grant(List<Effect> effects) {
        if (offer(effects).always()) {
            asked(effects).toList().forEach(granted::addExactly);
        }
    }

    Grants grants() {
        return granted;
    }

    Stream<Effect> asked(List<Effect> effects) {
        return effects.stream().filter(effect -> judge(effect).verdict() == Verdict.ASK);
    }
}
