package tenday.settings;

/** From GPT-5.6 on, OpenAI's Chat Completions takes tools only with reasoning off, and not every model can turn it off. */
public final class GptModels {
    private static final String DATE = "(-\\d{4}-\\d\\d-\\d\\d)?";
    private static final String CAN_TURN_OFF =
            "gpt-(5\\.6(?!-cyber|-pro|-codex).*|(6-sol|6-luna|6\\.1-terra)" + DATE + ")";
    private static final String SINCE_5_6 = "gpt-(5\\.[6-9]|[6-9]).*";
    private static final String NEVER_ON_CHAT = "(gpt-5|o\\d).*-(codex|pro)\\b.*";

    private GptModels() {}

    static boolean needsReasoningOff(String model) {
        return model.matches(CAN_TURN_OFF);
    }

    /** A model that we do not know yet is taken to be like the newest that we do. */
    public static boolean takesNoToolsOnChat(String model) {
        return !needsReasoningOff(model) && (model.matches(SINCE_5_6) || model.matches(NEVER_ON_CHAT));
    }
}
