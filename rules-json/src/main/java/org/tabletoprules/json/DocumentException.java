package org.tabletoprules.json;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import org.tabletoprules.core.ChatSafe;
import org.tabletoprules.core.RulesException;
import org.tabletoprules.json.text.Unreadable;

/** A document that cannot be read. The message has a line for each fault, with its place and cause. */
public final class DocumentException extends RulesException {
    private static final long serialVersionUID = 2L;

    /** What a chat message holds. */
    private static final int LONGEST_MESSAGE = 1_900;

    private final ImmutableList<Unreadable.Fault> faults;

    DocumentException(Unreadable unreadable) {
        this(unreadable.faults());
    }

    private DocumentException(ImmutableList<Unreadable.Fault> faults) {
        super(faults.get(0).message());
        this.faults = faults;
    }

    /** Each fault alone, in the order of the text, up to 100. The other methods tell of the first. */
    public ImmutableList<DocumentException> faults() {
        return faults.size() == 1
                ? ImmutableList.of(this)
                : ImmutableList.copyOf(
                        Lists.transform(faults, fault -> new DocumentException(ImmutableList.of(fault))));
    }

    /** Empty for text that was parsed. */
    public String file() {
        return faults.get(0).file();
    }

    /** Counts from 1. */
    public int line() {
        return faults.get(0).line();
    }

    /** Counts from 1. */
    public int column() {
        return faults.get(0).column();
    }

    /** The JSON Pointer of the value at fault, such as {@code /moves/0/roll}; empty for the whole document. */
    public String pointer() {
        return faults.get(0).pointer();
    }

    /** The cause, without the place. */
    public String reason() {
        return faults.get(0).reason();
    }

    @Override
    public String getMessage() {
        StringBuilder message = new StringBuilder(String.valueOf(super.getMessage()));
        for (int i = 1; i < faults.size(); i++) {
            String file = faults.get(i).file();
            String whole = faults.get(i).message();
            String again = ChatSafe.line(file) + ", ";
            boolean isSameFile = file.equals(faults.get(i - 1).file()) && whole.startsWith(again);
            String text = isSameFile ? whole.substring(again.length()) : whole;
            if (message.length() + text.length() > LONGEST_MESSAGE) {
                return message + "\nand " + (faults.size() - i) + " more, which faults() lists";
            }
            message.append('\n').append(text);
        }
        return message.toString();
    }
}
