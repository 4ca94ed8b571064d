package org.tabletoprules.core;

/**
 * The library's refusal of bad input. The message names the cause, and is fit to show to whoever gave the input. It is
 * {@linkplain ChatSafe safe in chat}, whatever it quotes.
 */
public class RulesException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** The message is made safe in chat. */
    public RulesException(String message) {
        super(ChatSafe.line(message));
    }
}
