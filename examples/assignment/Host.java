import java.io.*;
import java.util.*;

/** Cheating Hangman. Write choose, and leave the rest as it is. handout.md has the task. */
public class Host {
    /**
     * Returns the family to keep: a list of some of the words.
     *
     * To see a value, use System.err.println. System.out would be read as your answer.
     *
     * @param words  the words that are still possible, such as [ally, cool, good]
     * @param board  the board before this guess, such as "____"
     * @param letter the guess, such as 'o'
     */
    static List<String> choose(List<String> words, String board, char letter) {
        throw new UnsupportedOperationException("write choose");
    }

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        List<String> dictionary = new ArrayList<>();
        List<String> words = new ArrayList<>();
        char[] board = {};
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            String text = line.substring(line.indexOf(' ') + 1);
            if (line.startsWith("word ")) {
                dictionary.add(text);
            } else if (line.startsWith("new ")) {
                board = text.toCharArray();
                words = new ArrayList<>();
                for (String word : dictionary) {
                    if (word.length() == board.length) words.add(word);
                }
            } else if (line.startsWith("guess ")) {
                char letter = text.charAt(0);
                words = choose(words, new String(board), letter);
                for (int place = 0; place < board.length; place++) {
                    if (words.get(0).charAt(place) == letter) board[place] = letter;
                }
                System.out.println(board);
                System.out.flush();
            }
        }
    }
}
