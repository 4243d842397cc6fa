// Package limit holds every limit on what Saddle accepts. docs/input.md repeats them.
package limit

// Limits on an input.
const (
	InputBytes      = 128 << 20
	AssignmentCells = 16_000_000
	TableSide       = 1_000_000 // the rows, or the columns, of a table that is not a list
	ListedPairs     = 5_000_000
	GameCells       = 1_000_000
	Points          = 5_000_000

	// Digits and Exponent bound one number: its significant digits, and its power of ten.
	Digits   = 40
	Exponent = 324

	// UnlistedSide bounds how far the size before a list of triples is beyond twice their number.
	UnlistedSide = 1000

	BracketDepth = 16
	// OptionRanges bounds the ranges in an option such as skipRows.
	OptionRanges = 1000
	// Words bounds the different words that stand for cells.
	Words = 24

	// DenominatorBits bounds the common denominator of all the numbers of an input.
	DenominatorBits = 8192

	// GameBits bounds a game's shorter side times the bits in its numbers,
	// which is about the length of the exact answer's fractions.
	GameBits = 65_536

	// GroundKilometres bounds how far points in degrees are from their middle. There a plane is off by 1.3%.
	GroundKilometres = 1000

	// Blocks bounds the blocks of cells that a transport's limits come to.
	Blocks = 1_000_000
	// CaseWork bounds the cases of optional columns that are solved, times the routes and the sums in each.
	CaseWork = 20_000_000
	// TieWork likewise bounds the search for the fairest of the equally good choices of columns.
	TieWork = 1_000_000

	// BimatrixSide and BimatrixBits bound a game with two payoffs likewise.
	BimatrixSide = 200
	BimatrixBits = 16_384
)

// Limits on an answer that is checked, and on a saved proof.
const (
	// AnswerBytes bounds an answer, and AnswerDigits its numbers and their common denominator. Each grows by
	// AnswerFactor times what Saddle's own response has, and the bytes also by as many times the input's.
	AnswerBytes  = 1 << 20
	AnswerDigits = 2000
	AnswerFactor = 4
	// ProofDigits bounds the numbers of a saved proof, and the common denominator of each list of them.
	// A game within GameBits needs about 22,000.
	ProofDigits = 30_000
	// ParsedDigits bounds the length, and the exponent, of any text that is taken for such a number.
	ParsedDigits = 100_000
)

// Limits on listing equilibria, or all the optimal strategies of a zero-sum game.
const (
	// EquilibriumWork bounds the multiplications of words in the search. A game that dominance cuts down to
	// EnumeratedSide gets EnumeratedFactor times as many, and so does Lemke–Howson while no equilibrium is known.
	EquilibriumWork  = 1_500_000_000
	EnumeratedSide   = 15
	EnumeratedFactor = 20
	// ListedProbabilities bounds the mixes that are listed, times their length.
	ListedProbabilities = 4_000_000
	// ConvexSetWork bounds the pairs of mixes that are looked at to find the convex sets.
	ConvexSetWork = 2_000_000
	// WordedMixes bounds the equilibria, the convex sets and the optimal strategies that are put into words.
	WordedMixes = 1000
)

// Limits on a sheet of exercises.
const (
	Exercises           = 200
	ExerciseSide        = 10
	ExercisePoints      = 20
	ExerciseNumber      = 9999
	ExerciseDenominator = 1_000_000_000

	// ExerciseCells bounds the cells of all the tables that are tried, and grows by ExerciseCellsEach with each variant
	// that is found. A table counts as ExerciseCellsLeast at least, since so small a one takes no less time.
	ExerciseCells      = 60_000
	ExerciseCellsEach  = 5000
	ExerciseCellsLeast = 12
)

// Limits on what is worked out on request.
const (
	StepsSide   = 20
	StepsPoints = 50
	// FictitiousRounds bounds the table of Brown and Robinson's method, and DerivedEquilibria the mixed equilibria
	// that are each derived.
	FictitiousRounds  = 200
	DerivedEquilibria = 8
	// CriteriaCells bounds a game against nature.
	CriteriaCells = 2500
	RankingCells  = 40_000
	RankingDepth  = 10
	// WorthWork bounds the routes in all the problems that are solved to find the marginal value of each row and column.
	WorthWork = 100_000_000

	// CandidateWork bounds the points times the candidates that are priced. Those are at most Candidates, and
	// LeastCandidates are always allowed.
	CandidateWork   = 20_000_000
	Candidates      = 5000
	LeastCandidates = 64

	// DetailCells and DetailPoints bound what a picture is sent one by one; more are summarised.
	DetailCells  = 10_000
	DetailPoints = 2000

	// MarkedSide bounds the games in which saddle points, dominance and the envelope are looked for.
	MarkedSide = 128

	// EditableCells bounds the inputs whose cells come with their places in the text.
	EditableCells = 4000
	// WindowSide bounds the rows, and the columns, that the table view is sent at once.
	WindowSide = 500
	// EditableBytes bounds the inputs that can be edited in the table view.
	EditableBytes = 4 << 20
	// AddedAtOnce bounds the rows, or the columns, that one edit adds.
	AddedAtOnce = 5000
)
