// Runs your solution to Baekjoon 17825 once for each game below, and prints its answers.
// Put this file beside your class, run it, and paste all that it prints into the page.
// If your class begins with a "package" line, copy that line here.

import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.lang.reflect.Method;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.TreeSet;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

// It is not public, so it also compiles if the browser saved it as "YutCheck (1).java".
class YutCheck {
    // Your class, such as "Main" or "boj.Boj17825". If this is empty, the class is searched for.
    static final String SOLUTION = "";

    // The time for one game. The judge allows 5 seconds, and your computer may be slower.
    static final int SECONDS = 10;
    // A run that prints more than this is stopped, since it would soon fill the disk.
    static final int MOST_BYTES = 1 << 20;
    // System.err has no limit, as on the judge. This much of its end is kept, enough for a stack trace.
    static final int KEPT_ERRORS = 1 << 18;
    // Each run that has to be stopped is slow, so the other games are skipped after this many.
    static final int MOST_STOPPED = 3;
    static final boolean PREFERS_KOREAN = false;

    static final String[] GAMES = {};

    // The first line of an exception: after the JVM's own words, or as printStackTrace() writes it.
    static final Pattern EXCEPTION = Pattern.compile(
        "(?:Exception in thread \".*?\" |^Caused by: |^(?=[\\w.$]+(?:Exception|Error)(?::|$)))(.+)");

    // The solution's standard input and output. Unlike a pipe, a file never makes a program wait.
    static File input, output;
    static volatile Process running;
    static int stoppedRuns;

    public static void main(String[] args) throws Exception {
        String solution = SOLUTION.isEmpty() ? findSolution() : SOLUTION;
        if (solution == null) return;
        if (!hasMain(solution)) {
            say("There is no compiled class %s with a main method. Correct SOLUTION in YutCheck.java.",
                "main 메서드가 있는 %s 클래스가 없습니다. YutCheck.java의 SOLUTION을 고치세요.", solution);
            return;
        }
        say("Running %s. If that is not your solution, set SOLUTION in YutCheck.java.",
            "%s 클래스를 실행합니다. 내 풀이가 아니라면 YutCheck.java의 SOLUTION에 클래스 이름을 적으세요.", solution);
        input = temporaryFile();
        output = temporaryFile();
        // Without this, Ctrl+C could leave an endless loop running.
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (running != null) running.destroyForcibly();
        }));

        for (int i = 0; i < GAMES.length; i++) {
            String rolls = String.join(" ", GAMES[i].split(""));
            // The semicolon lets the page see that the line was copied to its end.
            System.out.println("[" + (i + 1) + "/" + GAMES.length + "] " + rolls + " -> " + run(solution, rolls) + ";");
            if (stoppedRuns == MOST_STOPPED) {
                say("%s runs had to be stopped, so the other games are skipped.",
                    "강제로 멈춘 실행이 %s번이라 남은 테스트는 건너뜁니다.", MOST_STOPPED);
                break;
            }
        }
        // The page shows this name beside the answers.
        System.out.println("# class: " + solution);
        say("Done. Copy all of this, and paste it into the page.", "끝났습니다. 출력 전체를 복사해서 페이지에 붙여 넣으세요.");
    }

    /** Runs one game in a new JVM, as the judge does, and returns its result in the page's words. */
    static String run(String solution, String rolls) throws Exception {
        Files.write(input.toPath(), (rolls + "\n").getBytes(StandardCharsets.UTF_8));
        String java = new File(System.getProperty("java.home"), "bin/java").getPath();
        running = new ProcessBuilder(java, "-Xss16m", "-DONLINE_JUDGE=1", "-DBOJ=1", "-Dfile.encoding=UTF-8",
                "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8", "-cp", classPath(), solution)
            .redirectInput(input).redirectOutput(output).start();
        StringBuffer errors = new StringBuffer();
        Thread errorReader = keepErrors(running, errors);

        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(SECONDS);
        while (true) {
            boolean hasEnded = running.waitFor(50, TimeUnit.MILLISECONDS);
            if (output.length() > MOST_BYTES) return stop("too much output");
            if (hasEnded) break;
            if (System.nanoTime() - deadline > 0) return afterAnyAnswer(stop("timeout " + SECONDS));
        }
        errorReader.join(TimeUnit.SECONDS.toMillis(SECONDS));

        String printed = printed();
        String exception = exceptionIn(errors.toString());
        int exitCode = running.exitValue();
        // An exception in a second thread leaves the exit code at 0.
        if (exception != null && (exitCode != 0 || printed.isEmpty())) return afterAnyAnswer("crash " + exception);
        if (exitCode != 0) return afterAnyAnswer("crash exit code " + exitCode);
        return isPlainNumber(printed) ? printed : "printed " + shortened(printed);
    }

    /** Starts a thread that reads the System.err of a process, and keeps the end of it in errors. */
    static Thread keepErrors(Process process, StringBuffer errors) {
        Thread thread = new Thread(() -> {
            try (Reader stream = new InputStreamReader(process.getErrorStream(), StandardCharsets.UTF_8)) {
                char[] chunk = new char[8192];
                for (int length = stream.read(chunk); length >= 0; length = stream.read(chunk)) {
                    errors.append(chunk, 0, length);
                    if (errors.length() > 2 * KEPT_ERRORS) errors.delete(0, errors.length() - KEPT_ERRORS);
                }
            } catch (IOException closed) {
                // The run was stopped, so its errors are not needed.
            }
        });
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    static String stop(String result) throws InterruptedException {
        running.destroyForcibly().waitFor();
        stoppedRuns++;
        return result;
    }

    /** Returns how a run failed, after the answer that it had printed by then if it had one. */
    static String afterAnyAnswer(String failure) throws IOException {
        String printed = printed();
        return isPlainNumber(printed) ? printed + " then " + failure : failure;
    }

    /** Returns the output of the last run, on one line. */
    static String printed() throws IOException {
        return new String(Files.readAllBytes(output.toPath()), StandardCharsets.UTF_8).trim().replaceAll("\\s+", " ");
    }

    static boolean isPlainNumber(String text) {
        return text.matches("0|-?[1-9]\\d{0,17}");
    }

    /** Returns a long text without its middle. */
    static String shortened(String text) {
        int kept = 80;
        if (text.length() <= 2 * kept) return text;
        return text.substring(0, kept) + "..." + text.substring(text.length() - kept);
    }

    /** Returns the last exception in a stack trace, with its place in your own code, or null. */
    static String exceptionIn(String trace) {
        String exception = null, place = null;
        // The first line of an exception whose calls have not come yet. Its message may have more lines.
        String heading = null;
        for (String line : trace.split("\\R")) {
            Matcher start = EXCEPTION.matcher(line);
            if (line.startsWith("\tat ")) {
                if (heading != null) {
                    exception = shortened(heading.trim());
                    place = null;
                    heading = null;
                }
                if (place == null && !line.matches("\tat (java|jdk|sun)\\..*")) place = line.trim();
            } else if (start.find()) {
                // A line of a message can look like a heading, so only the JVM's own words replace one.
                boolean isMarked = start.start(1) > 0;
                if (heading == null || isMarked) heading = start.group(1);
            }
        }
        return exception == null || place == null ? exception : exception + " " + place;
    }

    /** Returns the name of your class. If that is not clear, it says what to change and returns null. */
    static String findSolution() {
        TreeSet<String> classes = new TreeSet<>();
        for (String folder : classPath().split(File.pathSeparator)) listClasses(new File(folder), "", classes);
        classes.remove(YutCheck.class.getName());

        List<String> found = classes.stream().filter(YutCheck::hasMain).collect(Collectors.toList());
        found = prefer(found, name -> name.contains("17825"));
        found = prefer(found, name -> packageOf(name).equals(packageOf(YutCheck.class.getName())));
        found = prefer(found, name -> name.equals(packageOf(name) + "Main"));
        if (found.size() == 1) return found.get(0);

        if (found.isEmpty()) {
            say("No class with a main method was found. Compile your solution into the same folder, and run this again.",
                "main 메서드가 있는 클래스를 찾지 못했습니다. 내 풀이를 같은 폴더에 컴파일한 뒤 다시 실행하세요.");
        } else {
            say("Several classes have a main method: %s", "main 메서드가 있는 클래스가 여러 개입니다: %s", String.join(", ", found));
            say("Name yours near the top of YutCheck.java, as in: SOLUTION = \"%s\";",
                "YutCheck.java 위쪽에 내 풀이의 클래스 이름을 적으세요. 예: SOLUTION = \"%s\";", found.get(0));
        }
        return null;
    }

    /** Adds the name of each class in a folder, and in the folders below it that could be packages. */
    static void listClasses(File folder, String prefix, TreeSet<String> classes) {
        File[] files = folder.listFiles();
        if (files == null) return;
        for (File file : files) {
            String name = file.getName();
            if (name.endsWith(".class")) {
                classes.add(prefix + name.substring(0, name.length() - ".class".length()));
            } else if (name.chars().allMatch(Character::isJavaIdentifierPart) && !Files.isSymbolicLink(file.toPath())) {
                listClasses(file, prefix + name + ".", classes);
            }
        }
    }

    static boolean hasMain(String name) {
        try {
            for (Method method : Class.forName(name, false, YutCheck.class.getClassLoader()).getDeclaredMethods()) {
                if (method.getName().equals("main")) return true;
            }
            return false;
        } catch (ClassNotFoundException | LinkageError notLoadable) {
            return false;
        }
    }

    /** Returns the names that pass the test, or all of them if none does. */
    static List<String> prefer(List<String> names, Predicate<String> test) {
        List<String> passing = names.stream().filter(test).collect(Collectors.toList());
        return passing.isEmpty() ? names : passing;
    }

    static String packageOf(String className) {
        return className.substring(0, className.lastIndexOf('.') + 1);
    }

    /** In a project with a module-info.java, as Eclipse makes, the classes are on the module path. */
    static String classPath() {
        String path = System.getProperty("jdk.module.path", System.getProperty("java.class.path"));
        return path.isEmpty() ? "." : path;
    }

    static File temporaryFile() throws IOException {
        File file = File.createTempFile("yut", ".txt");
        file.deleteOnExit();
        return file;
    }

    /** Prints a message, which the page knows by its "#". It is in English if the console has no Korean letters. */
    static void say(String english, String korean, Object... values) {
        String encoding = System.getProperty("stdout.encoding", System.getProperty("sun.stdout.encoding"));
        Charset console = encoding != null && Charset.isSupported(encoding) ? Charset.forName(encoding) : Charset.defaultCharset();
        boolean inKorean = PREFERS_KOREAN && console.newEncoder().canEncode(korean);
        System.out.println("# " + String.format(inKorean ? korean : english, values));
    }
}
