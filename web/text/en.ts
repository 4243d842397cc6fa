/** The catalogue in English. The build drops the other language from a file that is imported with `?en`. */
import answers from "../../internal/catalogue/answers.json?en";
import exercises from "../../internal/catalogue/exercises.json?en";
import messages from "../../internal/catalogue/messages.json?en";
import page from "../../internal/catalogue/page.json?en";
import practice from "../../internal/catalogue/practice.json?en";
import solution from "../../internal/catalogue/solution.json?en";
import steps from "../../internal/catalogue/steps.json?en";
import table from "../../internal/catalogue/table.json?en";

export const templates = {
  ...messages,
  ...answers,
  ...steps,
  ...page,
  ...table,
  ...solution,
  ...exercises,
  ...practice,
};
