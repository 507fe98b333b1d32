package org.alea.app;

import java.util.ArrayList;
import java.util.List;
import org.alea.api.InputException;
import org.alea.criticism.compare.Compare;
import org.alea.criticism.evidence.Evidence;
import org.alea.criticism.predict.PredictMethod;
import org.alea.criticism.sensitivity.Sensitivity;
import org.alea.host.methods.Methods;
import org.alea.host.run.Method;
import org.alea.work.Spelling;

/** The list of commands. A new one needs a line here; a new method of fitting needs none. */
final class Commands {
  private Commands() {}

  static List<Command> all() {
    List<Command> commands = new ArrayList<>();
    for (Method method : Methods.all()) {
      commands.add(method instanceof PredictMethod ? new PredictCommand() : new FitCommand(method));
    }
    commands.add(new RunCommand());
    commands.add(new ResumeCommand());
    commands.add(new SummaryCommand());
    commands.add(new ReportCommand());
    commands.add(new AssessCommand(new Compare()));
    commands.add(new AssessCommand(new Sensitivity()));
    commands.add(new AssessCommand(new Evidence()));
    commands.add(new CheckCommand());
    commands.add(new ExplainCommand());
    commands.add(new LogDensityCommand());
    commands.add(new CompileCommand());
    commands.add(new CmdStanHomeCommand());
    commands.add(new CmdStanCommand());
    commands.add(new PluginsCommand());
    commands.add(new ServeCommand());
    return commands;
  }

  static Command named(String name) {
    List<String> names = new ArrayList<>();
    for (Command command : all()) {
      if (command.name().equals(name)) {
        return command;
      }
      names.add(command.name());
    }
    String hint = Spelling.suggestion(name, names);
    throw new InputException(
        "'" + name + "' is not a command" + (hint.isEmpty() ? "; 'alea --help' lists them" : hint));
  }

  static String overview() {
    StringBuilder text = new StringBuilder("Usage: alea COMMAND [ARGUMENTS]\n\n");
    for (Command command : all()) {
      text.append("  %-14s%s\n".formatted(command.name(), command.description()));
    }
    return text.append("\n'alea COMMAND --help' lists a command's flags.\n").toString();
  }
}
