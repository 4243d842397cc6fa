// Code generated from internal/catalogue by "make generate". DO NOT EDIT.

export type SharedCode = "at" | "limit.bytes" | "text.empty";

/** The values that each code's templates need, in either language. A code that needs none is not here. */
export interface Slots {
  at: "line" | "column" | "text";
  "limit.bytes": "most";
  "action.failed": "reason";
  "share.long": "n";
  "link.tooLarge": "most";
  "link.problem": "name" | "known";
  "engine.load": "reason";
  "engine.died": "reason";
  "file.unreadable": "reason";
  "file.uncalculated": "cell";
  "sheet.hidden": "name";
  "sheet.open": "name";
  "sheet.others": "name";
  "sheet.hiddenRows": "rows";
  "sheet.hiddenCols": "cols";
  "sheet.hiddenLines": "rows" | "cols";
  "sheet.repeated": "ranges";
  "sheet.blank": "ranges";
  "input.preview": "size";
  "drafts.size": "n";
  "notes.chosen": "choices";
  "chosen.skipRows": "n" | "value";
  "chosen.nameRows": "n" | "value";
  "chosen.dataRows": "n" | "value";
  "chosen.skipCols": "n" | "value";
  "chosen.nameCols": "n" | "value";
  "chosen.dataCols": "n" | "value";
  "chosen.forbid": "value";
  "offer.columns": "value";
  "offer.listColumns": "value";
  "status.solved.table": "rows" | "cols";
  "status.solved.points": "n";
  "status.value": "value";
  "table.rows": "n";
  "table.cols": "n";
  "table.refused": "reason";
  "table.lost": "text";
  "table.unwritten": "text";
  "round.test": "k" | "n" | "family";
  "round.over": "passed" | "n";
  "listing.more": "n";
  "steps.count": "k" | "n";
  "cell.atMost": "bound";
  "cell.atLeast": "bound";
  "cell.forbid": "loss" | "total";
  "cell.force": "loss" | "total";
  "assignment.leftRows": "names";
  "assignment.leftCols": "names";
  "assignment.inequality": "value" | "relation" | "u" | "v" | "slack";
  "game.played.row": "name" | "p";
  "game.played.col": "name" | "p";
  "game.atValue": "payoff";
  "game.worse": "payoff" | "value";
  "envelope.row": "value" | "name" | "at";
  "envelope.col": "value" | "name" | "at";
  "envelope.only": "name";
  "center.count": "n";
  "center.selected": "x" | "y";
  "center.origin": "origin";
  "center.legend.cells": "n";
  "ranking.dropped": "name";
}
