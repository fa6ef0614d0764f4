#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace golad::viewer {

/// All that a key, a menu or a button can ask for. Each has a row in app/state/command_table.h.
enum class CommandId : std::uint8_t {
  // clang-format off
  // On several screens.
  Open, ShowLibrary, Paste, StartScreen,
  Quit, ListKeys, LargerText, SmallerText, UsualText, ShowMinimap,
  // On the start screen.
  Resume, PlayAi, PlayFriend, JoinGame, TwoPlayers, CustomGame,
  Tutorial, ShowPuzzles, ShowRating, EnterSandbox, EnterComparison,
  // In "CPU against GPU".
  RunComparison, LeaveComparison, AddResults, RemoveResults,
  SaveComparisonPage, SaveComparisonPicture, SaveComparisonFigures,
  // In a game.
  EndTurn, SwapSides, UndoTurn, RedoTurn, PreviewTurn, Resign, Rematch, LeaveVariation,
  KeepVariation, ActAtCursor, FinishLesson, RestartLesson, ListLessons,
  FinishPuzzle, SkipPuzzle, SharePuzzle, PlayEvenGame, PlayNextRank, PracticeBlunders,
  BackToLiveGame, GoToRematch, OfferDraw, AcceptOffer,
  DeclineOffer, Invite, NextBrush, StrikeBrush, StampBrush, KillBrush, LineBrush, SmallerStrike,
  LargerStrike, NextStrikeMark, CommitStrike, TurnStampRight, TurnStampLeft,
  FlipStampAcross, FlipStampDown, StampFromFile, Hint, Solve, Review, ShowEvaluation, HostGame,
  SaveGame, FilmGame, CopyGame, CopyRecord, CopyGameLink, CopyGameHtml, PasteInGame, GameToSandbox, ZoomGameIn, ZoomGameOut,
  FitGame, VisitLastTurn, ReplayTurns, Mute,
  // In the sandbox.
  NewBoard, NewBoardWithEdges, NewSoup, NewSoupOfFour, OpenClipboard, SaveBoard, SaveTimeline,
  ExportView, ExportBoard, ExportClip, ExportPopulations, PlayBoard, UndoEdit, RedoEdit, Cut, Copy,
  CopyBoardLink, CopyBoardHtml, PasteOr, PasteCopy, PasteXor, PasteAnd, NextPasteMode, PutDown,
  SelectAll, SelectBoard,
  ShrinkSelection, SelectNone, AdvanceInside, AdvanceOutside, ClearSelection, FillSelection,
  Recolor, RotateRight, RotateLeft, FlipAcross, FlipDown, MoveTool, DrawTool, EraseTool, SelectTool,
  LineTool, RectangleTool, RedInk, BlueInk, GreenInk, YellowInk, GrayInk,
  SixthInk, NextInk, PreviousInk, PickInk, StepHeld, StepHeldBack,
  NewTab, OpenInNewTab, CloseTab, NextTab, PreviousTab, RunOrPause, RunBackwards,
  Stop, Step, BigStep, StepBack, BigStepBack, GoToStart, GoToEnd, GoToGeneration, Faster, Slower,
  Identify, TakeCensus, PatternInfo, UntilMeeting, UntilExtinction, UntilSettling, ShowAges,
  ShowTrails, ZoomIn, ZoomOut, FitCells, FitBoard, FitSelection, AutoFit, ShowGrid, ShowSidePanel,
  LogarithmicGraph, ColorBlind, Animate, BrowseFolder, RaceBoard, RaceSizes, SaveReport,
  // clang-format on
  Count
};

/// Whether a command may be run at this moment, and its words.
struct CommandState {
  /// A command that is not offered has no button or menu item.
  bool is_offered = true;
  bool is_enabled = true;
  /// The key runs the command even if it is not offered or enabled. A snapshot may lag behind quick
  /// typing, so such a command checks for itself.
  bool key_always_works = false;
  /// A quick second tap runs it again. For other commands that is taken for a slip.
  bool repeats = false;
  /// A menu shows a check mark, and a button is lit.
  bool is_checked = false;
  /// A button is lit, since it is the likely one to press.
  bool is_primary = false;
  // The command's words: in a menu, on a button, and in the button's tooltip.
  std::string name{};
  std::string label{};
  std::optional<std::string> tip{};
  std::string key{};
};

/// The table of commands, as panels see it.
class Commands {
 public:
  virtual ~Commands() = default;
  [[nodiscard]] virtual CommandState state_of(CommandId id) = 0;
  /// Does nothing unless the command is offered and enabled.
  virtual void run(CommandId id) = 0;
};

}  // namespace golad::viewer
