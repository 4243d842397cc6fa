package input_test

import (
	"maps"
	"testing"
)

// offers holds the outcome of each option that the notes offer.
type offers map[request]string

var doubts = []struct {
	form
	offers offers
}{
	{
		form{"game", "1/4 2/3\n2/3 1/4", "[0.25 2/3; 2/3 0.25] (doubt.maybePairs)"},
		offers{"comma=pair": "[1 2; 2 1] (pairs note.constantSum)"},
	},
	{
		form{"game", "Who,ID,A,B\nAnn,7,2,9\nBo,3,1,4", "[7 2 9; 3 1 4] Ann,Bo|ID,A,B (doubt.notIds)"},
		offers{"skipCols=2": "[2 9; 1 4] Ann,Bo|A,B"},
	},
	{
		form{"assignment", "   A  B\n7  5  2\n3  9  4", "[5 2; 9 4] 7,3|A,B (doubt.index)"},
		offers{"index=no": "[7 5 2; 3 9 4] |,A,B"},
	},
	{
		form{"assignment", "2 2\n1 2\n3 4", "[2 2; 1 2; 3 4] (doubt.notSize)"},
		offers{"sizeLine=yes": "[1 2; 3 4]"},
	},
	{
		form{"assignment", "1\n5", "[5] (doubt.size)"},
		offers{"sizeLine=no": "[1; 5]"},
	},
	{
		form{"assignment", "q,w,3\n4,5,6\n7,8,9", "[4 5 6; 7 8 9] |q,w,3 (doubt.header)"},
		offers{"header=no": "number.word at 1:1"},
	},
	{
		form{"assignment", "x y\n1 2\n3 4", "[1 2; 3 4] |x,y (doubt.points)"},
		offers{"problem=center": "[1 2; 3 4]"},
	},
	{
		form{"assignment", ",x,y\na,1,2\nb,3,4", "[1 2; 3 4] a,b|x,y (doubt.points)"},
		offers{"problem=center": "[1 2; 3 4] a,b|"},
	},
	{
		form{"assignment", ",A,B\nAnn,,\nBob,1,2\nCy,3,4", "[x x; 1 2; 3 4] Ann,Bob,Cy|A,B (forbidden doubt.emptyRow doubt.blank)"},
		offers{"blank=zero": "[0 0; 1 2; 3 4] Ann,Bob,Cy|A,B", "skipRows=2": "[1 2; 3 4] Bob,Cy|A,B"},
	},
	{
		form{"assignment", "Bob,1,2\nCy,3,4\nAnn,,", "[1 2; 3 4; x x] Bob,Cy,Ann| (forbidden doubt.emptyRow doubt.blank)"},
		offers{"blank=zero": "[1 2; 3 4; 0 0] Bob,Cy,Ann|", "skipRows=3": "[1 2; 3 4] Bob,Cy|"},
	},
	{
		form{"assignment", "A,B,C\n1 kg,2,3\n4 kg,5,6", "[2 3; 5 6] 1 kg,4 kg|B,C (doubt.index)"},
		offers{"index=no": "number.word at 2:1"},
	},
	{
		form{"assignment", ",A,B,Total\nAnn,1,2,3\nBob,3,4,7\nTotal,4,6,10", "[1 2; 3 4] Ann,Bob|A,B (doubt.totals doubt.totals)"},
		offers{"totals=no": "[1 2 3; 3 4 7; 4 6 10] Ann,Bob,Total|A,B,Total"},
	},
	{
		form{"assignment", ",A,B,Total\nAnn,1,2,3\nBob,3,4,8", "[1 2 3; 3 4 8] Ann,Bob|A,B,Total (doubt.notTotals)"},
		offers{"totals=yes": "[1 2; 3 4] Ann,Bob|A,B (doubt.totals)"},
	},
	{
		form{"assignment", ",A,B\nAnn,1,2\nBob,3,4\nTotal,,", "[1 2; 3 4] Ann,Bob|A,B (doubt.totals)"},
		offers{"totals=no": "[1 2; 3 4; x x] Ann,Bob,Total|A,B (forbidden doubt.blank)"},
	},
	{
		form{"assignment", ",A,B\nAnn,1,2\nBob,3,4\n,4,6", "[1 2; 3 4] Ann,Bob|A,B (doubt.unnamedTotals)"},
		offers{"totals=no": "[1 2; 3 4; 4 6] Ann,Bob,|A,B"},
	},
	{
		form{"assignment", "worker,task,cost\nAnn,A,1\nAnn,B,2\nBob,A,3\nTotal,,6", "[1 2; 3 x] Ann,Bob|A,B (list forbidden doubt.totals)"},
		offers{"totals=no": "list.unnamed at 5:7"},
	},
	{
		form{"assignment", "\"1,200\",\"3\"\n\"4\",\"5\"", "[1200 3; 4 5] (thousands doubt.style)"},
		offers{"comma=decimal": "[1.2 3; 4 5] (decimalComma)"},
	},
	{
		form{"assignment", "1,200\t3\n4\t5", "[1200 3; 4 5] (thousands doubt.style)"},
		offers{"comma=decimal": "[1.2 3; 4 5] (decimalComma)"},
	},
	{
		form{"assignment", "1.200 €\t3 €\n4 €\t5 €", "[1.2 3; 4 5] (currency doubt.style)"},
		offers{"comma=decimal": "[1200 3; 4 5] (decimalComma thousands currency)"},
	},
	{
		form{"assignment", "1.200;3\n4;5", "[1.2 3; 4 5] (doubt.style)"},
		offers{"comma=decimal": "[1200 3; 4 5] (decimalComma thousands)"},
	},
	{
		form{"assignment", "1,234\n5,678", "[1 234; 5 678] (doubt.commaSeparates)"},
		offers{"comma=thousands": "[1234; 5678] (thousands)"},
	},
	{
		form{"assignment", "1) 5 6\n2) 7 8", "[5 6; 7 8] 1),2)| (doubt.index)"},
		offers{"index=no": "number.word at 1:1"},
	},
	{
		form{"assignment", "1: 5 6\n2: 7 8", "[5 6; 7 8] 1,2| (doubt.index)"},
		offers{"index=no": "number.word at 1:1"},
	},
	{
		form{"assignment", "1,2,\n3,4,5", "[1 2 x; 3 4 5] (forbidden doubt.blank)"},
		offers{"blank=zero": "[1 2 0; 3 4 5]"},
	},
	{
		form{"assignment", ",1,2\n3,4,5\n6,7,8", "[4 5; 7 8] 3,6|1,2 (doubt.header doubt.index)"},
		offers{"header=no": "[x 1 2; 3 4 5; 6 7 8] (forbidden doubt.blank)", "index=no": "[3 4 5; 6 7 8] |,1,2 (doubt.header)"},
	},
	{
		form{"assignment", "1\t\t2\n3\t4\t5", "[1 x 2; 3 4 5] (forbidden doubt.blank)"},
		offers{"blank=zero": "[1 0 2; 3 4 5]"},
	},
	{
		form{"assignment", "1,2;3,4", "[1.2 3.4] (decimalComma doubt.commaInNumber)"},
		offers{"comma=separator": "[1 2; 3 4]"},
	},
	{
		form{"assignment", "[[1,null],[3,4]]", "[1 x; 3 4] (forbidden doubt.blank)"},
		offers{"blank=zero": "[1 0; 3 4]"},
	},
	{
		form{"assignment", "{\"Ann\":{\"A\":1},\"Bob\":{\"B\":3}}", "[1 x; x 3] Ann,Bob|A,B (forbidden doubt.blank)"},
		offers{"blank=zero": "[1 0; 0 3] Ann,Bob|A,B"},
	},
	{
		form{"assignment", "| 1 | 2 |\n|---|---|\n| 3 | 4 |", "[3 4] |1,2 (doubt.header)"},
		offers{"header=no": "[1 2; 3 4]"},
	},
	{
		form{"assignment", "+---+---+\n| 1 | 2 |\n+---+---+\n| 3 | 4 |\n+---+---+\n| 5 | 6 |\n+---+---+", "[3 4; 5 6] |1,2 (doubt.header)"},
		offers{"header=no": "[1 2; 3 4; 5 6]"},
	},
	{
		form{"assignment", "Ann,1,5\nAnn,2,6\nBob,1,7", "[5 6; 7 x] Ann,Bob|1,2 (list forbidden doubt.list)"},
		offers{"layout=table": "[1 5; 2 6; 1 7] Ann,Ann,Bob|"},
	},
	{
		form{"assignment", "i,j,cost\n1,1,5\n1,2,6\n2,1,7", "[5 6; 7 x] 1,2|1,2 (list forbidden doubt.list)"},
		offers{"layout=table": "[1 5; 2 6; 1 7] 1,1,2|j,cost (doubt.index)"},
	},
	{
		form{"assignment", "1,1,5\n1,2,6\n2,1,7\n2,2,8", "[1 1 5; 1 2 6; 2 1 7; 2 2 8] (doubt.notList)"},
		offers{"layout=list": "[5 6; 7 8] 1,2|1,2 (list)"},
	},
	{
		form{"assignment", "Who,2023,2024\nAnn,1,2\nBob,3,4", "[2023 2024; 1 2; 3 4] Who,Ann,Bob| (doubt.noHeader)"},
		offers{"header=yes": "[1 2; 3 4] Ann,Bob|2023,2024"},
	},
	{
		form{"assignment", "City,101,102\nAnn,1,2\nBob,3,4", "[101 102; 1 2; 3 4] City,Ann,Bob| (doubt.noHeader)"},
		offers{"header=yes": "[1 2; 3 4] Ann,Bob|101,102"},
	},
	{
		form{"assignment", "Who,A,B\n101,1,2\n102,3,4", "[101 1 2; 102 3 4] |Who,A,B (doubt.noIndex)"},
		offers{"index=yes": "[1 2; 3 4] 101,102|A,B"},
	},
	{
		form{"assignment", "1st,2nd\n1,2\n3,4", "[1 2; 3 4] |1st,2nd (doubt.header)"},
		offers{"header=no": "number.word at 1:1"},
	},
	{
		form{"assignment", ",A,B\nNan,1,2\nNa,3,4", "[1 2; 3 4] Nan,Na|A,B (doubt.index)"},
		offers{"index=no": "number.missingOrForbidden at 2:1"},
	},
	{
		form{"center", "1,2 3,4", "[1.2 3.4] (decimalComma doubt.commaInNumber)"},
		offers{"comma=separator": "[1 2; 3 4]"},
	},
	{
		form{"center", "1,5 2,5\n3,5 4,5", "[1.5 2.5; 3.5 4.5] (decimalComma doubt.commaInNumber)"},
		offers{"comma=separator": "[1 5; 2 5; 3 5; 4 5]"},
	},
	{
		form{"center", "1,2;3,4;5,6", "[1 2; 3 4; 5 6] (doubt.commaSeparates)"},
		offers{"comma=decimal": "points.odd at 1:9"},
	},
	{
		form{"center", "1,2; 3,4; 5,6", "[1 2; 3 4; 5 6] (doubt.commaSeparates)"},
		offers{"comma=decimal": "points.odd at 1:11"},
	},
	{
		form{"center", "1,5;2,5", "[1.5 2.5] (decimalComma doubt.commaInNumber)"},
		offers{"comma=separator": "[1 5; 2 5]"},
	},
	{
		form{"center", "1 2 3\n4 5 6", "[2 3; 5 6] 1,4| (doubt.numbered)"},
		offers{"columns=1,2": "[1 2; 4 5] (note.columns)"},
	},
	{
		form{"center", "1 5 6\n2 7 8\n3 9 9", "[5 6; 7 8; 9 9] 1,2,3| (doubt.numbered)"},
		offers{"columns=1,2": "[1 5; 2 7; 3 9] (note.columns)"},
	},
	{
		form{"center", ",0,1\n0,5,6\n1,7,8", "[5 6; 7 8] 0,1| (doubt.header doubt.numbered)"},
		offers{"columns=1,2": "[0 5; 1 7] (doubt.header note.columns)", "header=no": "shape.table at 1:1"},
	},
	{
		form{"assignment", "0x10 2\n0x20 4", "[2; 4] 0x10,0x20| (doubt.index)"},
		offers{"index=no": "number.word at 1:1"},
	},
	{
		form{"assignment", "2,\n5,6\n7,8", "[5 6; 7 8] (doubt.size)"},
		offers{"sizeLine=no": "[2 x; 5 6; 7 8] (forbidden doubt.blank)"},
	},
	{
		form{"assignment", "3,,\n5,6,1\n7,8,2\n1,1,1", "[5 6 1; 7 8 2; 1 1 1] (doubt.size)"},
		offers{"sizeLine=no": "[3 x x; 5 6 1; 7 8 2; 1 1 1] (forbidden doubt.blank)"},
	},
	{
		form{"assignment", "2,3,\n5,6,1\n7,8,2", "[5 6 1; 7 8 2] (doubt.size)"},
		offers{"sizeLine=no": "[2 3 x; 5 6 1; 7 8 2] (forbidden doubt.blank)"},
	},
	{
		form{"assignment", "A,B\n2,\n5,6\n7,8", "[2 x; 5 6; 7 8] |A,B (forbidden doubt.blank)"},
		offers{"blank=zero": "[2 0; 5 6; 7 8] |A,B"},
	},
	{
		form{"assignment", ",worker,task,cost\n0,1,1,5\n1,1,2,7\n2,2,1,7", "[5 7; 7 x] 1,2|1,2 (list forbidden doubt.list)"},
		offers{"layout=table": "[1 1 5; 1 2 7; 2 1 7] 0,1,2|worker,task,cost"},
	},
	{
		form{"assignment", "worker,task,cost\nAnn,Cut,5\nAnn,Sew,\nBob,Cut,x", "[5 x; x x] Ann,Bob|Cut,Sew (list forbidden doubt.blank)"},
		offers{"blank=zero": "[5 0; x 0] Ann,Bob|Cut,Sew (list forbidden)"},
	},
	{
		form{"assignment", "Ann,Cut,\nBob,Sew,3\nBob,Cut,2", "[x x; 2 3] Ann,Bob|Cut,Sew (list forbidden doubt.blank)"},
		offers{"blank=zero": "[0 0; 2 3] Ann,Bob|Cut,Sew (list)"},
	},
	{
		form{"assignment", "Ann,?,?,5\nBob,1,2,3", "[1 2 3] Bob|?,?,5 (doubt.header)"},
		offers{"header=no": "number.word at 1:5"},
	},
	{
		form{"assignment", "1 2 3\n4 5 6\n7 8,500 9", "[1 2 3; 4 5 6; 7 8500 9] (thousands doubt.style)"},
		offers{"comma=decimal": "[1 2 3; 4 5 6; 7 8.5 9] (decimalComma)"},
	},
	{
		form{"assignment", "Plan 1.5;;\na;1,500;2\nb;3;4", "[1500 2; 3 4] a,b| (thousands doubt.style note.skipped)"},
		offers{"comma=decimal": "[1.5 2; 3 4] a,b| (decimalComma note.skipped)"},
	},
	{
		form{"assignment", "5\",1,2\nc,5,4", "[1 2; 5 4] 5\",c| (doubt.index)"},
		offers{"index=no": "number.word at 1:1"},
	},
	{
		form{"assignment", "[[1+2,3+4],[4,5]]", "[4 5] |1+2,3+4 (doubt.header)"},
		offers{"header=no": "number.word at 1:3"},
	},
	{
		form{"assignment", "[[2^3,3],[2^4,5]]", "[3; 5] 2^3,2^4| (doubt.index)"},
		offers{"index=no": "number.word at 1:3"},
	},
	{
		form{"assignment", "Имя;Задача 1;Задача 2;Итого\nАня;1,5;2;3,5\nБоб;3;4;7", "[1.5 2; 3 4] Аня,Боб|Задача 1,Задача 2 (decimalComma doubt.totals)"},
		offers{"totals=no": "[1.5 2 3.5; 3 4 7] Аня,Боб|Задача 1,Задача 2,Итого (decimalComma)"},
	},
	{
		form{"center", "55,75 37,61", "[55.75 37.61] (decimalComma doubt.commaInNumber)"},
		offers{"comma=separator": "[55 75; 37 61]"},
	},
	{
		form{"center", "name,x,y\nA,1,2\nTotal,1,2", "[1 2] A| (doubt.totals)"},
		offers{"totals=no": "[1 2; 1 2] A,Total|"},
	},
	{
		form{"center", "name,x,y\nA,1,2\nB,3,4\n,4,6", "[1 2; 3 4] A,B| (doubt.unnamedTotals)"},
		offers{"totals=no": "[1 2; 3 4; 4 6] A,B,|"},
	},
	{
		form{"center", "A,1,2\nB,3,4\n,4,6", "[1 2; 3 4] A,B| (doubt.unnamedTotals)"},
		offers{"totals=no": "[1 2; 3 4; 4 6] A,B,|"},
	},
	{
		form{"center", "2\n1 2 3\n4 5 6", "[2 3; 5 6] 1,4| (doubt.numbered)"},
		offers{"columns=1,2": "[1 2; 4 5] (note.columns)"},
	},
	{
		form{"assignment", "1,234, 5\n6, 7,000", "[1234 5; 6 7000] (thousands doubt.commaInNumber doubt.style)"},
		offers{"comma=decimal": "[1.234 5; 6 7] (decimalComma)", "comma=separator": "[1 234 5; 6 7 0]"},
	},
	{
		form{"assignment", "1 2\n3 4\n5 6\n7 8\n9 9", "[1 2; 3 4; 5 6; 7 8; 9 9] (doubt.points)"},
		offers{"problem=center": "[1 2; 3 4; 5 6; 7 8; 9 9]"},
	},
	{
		form{"assignment", "6\n1 1 2\n2 2 3\n3 3 4\n4 4 5\n5 5 6\n6 6 7\n1 2 8\n2 3 9\n3 4 1\n4 5 2\n5 6 3\n6 1 4", "[1 1 2 2 2 3; 3 3 4 4 4 5; 5 5 6 6 6 7; 1 2 8 2 3 9; 3 4 1 4 5 2; 5 6 3 6 1 4] (doubt.notList)"},
		offers{"layout=list": "[2 8 x x x x; x 3 9 x x x; x x 4 1 x x; x x x 5 2 x; x x x x 6 3; 4 x x x x 7] (triples forbidden)"},
	},
	{
		form{"assignment", ",A,B,C\nAnn,61,35,38\nBo,74,80,47\nCy,42,34,28\nKeskiarvo,59.00,49.67,37.67", "[61 35 38; 74 80 47; 42 34 28] Ann,Bo,Cy|A,B,C (doubt.mean)"},
		offers{"totals=no": "[61 35 38; 74 80 47; 42 34 28; 59 49.67 37.67] Ann,Bo,Cy,Keskiarvo|A,B,C"},
	},
	{
		form{"assignment", ",A,B,C\nAnn,61,35,38\nBo,74,80,47\nCy,42,34,28\nTotal,177,149,113\nAverage,59,50,38\nBest,42,34,28", "[61 35 38; 74 80 47; 42 34 28] Ann,Bo,Cy|A,B,C (doubt.totals doubt.mean doubt.least)"},
		offers{"totals=no": "[61 35 38; 74 80 47; 42 34 28; 177 149 113; 59 50 38; 42 34 28] Ann,Bo,Cy,Total,Average,Best|A,B,C"},
	},
	{
		form{"assignment", ",A,B,C,合计\nAnn,61,35,38,134\nBo,74,80,47,201\n合计,135,115,85,335", "[61 35 38; 74 80 47] Ann,Bo|A,B,C (doubt.totals doubt.totals)"},
		offers{"totals=no": "[61 35 38 134; 74 80 47 201; 135 115 85 335] Ann,Bo,合计|A,B,C,合计"},
	},
	{
		form{"assignment", "61 35 38\n74 80 47\n42 34 28\n177 149 113", "[61 35 38; 74 80 47; 42 34 28; 177 149 113] (doubt.marginRow)"},
		offers{"totals=yes": "[61 35 38; 74 80 47; 42 34 28] (doubt.unnamedTotals)"},
	},
	{
		form{"game", ",L,C,R,min\nT,3,-1,4,-1\nB,-2,5,1,-2\nmax,3,5,4", "[3 -1 4; -2 5 1] T,B|L,C,R (doubt.greatest doubt.least)"},
		offers{"totals=no": "row.short at 4:9"},
	},
	{
		form{"game", ",Dry,Wet\nRye,40,10\nOats,25,30\nSannolikhet,0.7,0.3", "[40 10; 25 30] Rye,Oats|Dry,Wet (doubt.probabilities)"},
		offers{"totals=no": "[40 10; 25 30; 0.7 0.3] Rye,Oats,Sannolikhet|Dry,Wet"},
	},
	{
		form{"assignment", ",A,B,C,D\nAnn,6,3,8,5\nBo,7,8,4,2\nBudget,500,,,", "[6 3 8 5; 7 8 4 2] Ann,Bo|A,B,C,D (doubt.below)"},
		offers{"dataRows=4": "[6 3 8 5; 7 8 4 2; 500 x x x] Ann,Bo,Budget|A,B,C,D (forbidden doubt.blank)"},
	},
	{
		form{"assignment", ",A,B,C\nAnn,6,3,8\nBo,7,8,4\nCy,5,,", "[6 3 8; 7 8 4; 5 x x] Ann,Bo,Cy|A,B,C (forbidden doubt.apart doubt.blank)"},
		offers{"blank=zero": "[6 3 8; 7 8 4; 5 0 0] Ann,Bo,Cy|A,B,C (doubt.apart)", "skipRows=4": "[6 3 8; 7 8 4] Ann,Bo|A,B,C"},
	},
	{
		form{"assignment", ",A,B\nAnn,6,3\nBo,7,8\nCy,1,9\n\nSpare,2,1", "[6 3; 7 8; 1 9; 2 1] Ann,Bo,Cy,Spare|A,B (emptyRows doubt.apart)"},
		offers{"skipRows=6": "[6 3; 7 8; 1 9] Ann,Bo,Cy|A,B"},
	},
	{
		form{"assignment", ",A,B\nAnn,6,3\nBo,7,8\n\nLast year\n,A2,B2\nAnn,5,4\nBo,9,1", "[6 3; 7 8] Ann,Bo|A,B (doubt.below)"},
		offers{"dataRows=5-8": "row.short at 5:1"},
	},
	{
		form{"assignment", ",A,B\nAnn,6,3\nBo,7,8\n\n,A,B\nCy,5,4\nDi,9,1", "[6 3; 7 8; 5 4; 9 1] Ann,Bo,Cy,Di|A,B (doubt.apart note.skipped)"},
		offers{"skipRows=6-7": "[6 3; 7 8] Ann,Bo|A,B (doubt.below)"},
	},
	{
		form{"assignment", ",A,B,C\nMorning,,,\nAnn,6,3,1\nBo,7,8,2\nEvening,,,\nCy,5,4,9", "[x x x; 6 3 1; 7 8 2; x x x; 5 4 9] Morning,Ann,Bo,Evening,Cy|A,B,C (forbidden doubt.emptyRow doubt.blank)"},
		offers{"blank=zero": "[0 0 0; 6 3 1; 7 8 2; 0 0 0; 5 4 9] Morning,Ann,Bo,Evening,Cy|A,B,C", "skipRows=2,5": "[6 3 1; 7 8 2; 5 4 9] Ann,Bo,Cy|A,B,C"},
	},
	{
		form{"game", ",A,B,C\nMorning,,,\nAnn,6,3,1\nBo,7,8,2\nEvening,,,\nCy,5,4,9", "[6 3 1; 7 8 2; 5 4 9] Ann,Bo,Cy|A,B,C (doubt.noNumbers doubt.noNumbers)"},
		offers{"dataRows=2": "number.blank at 2:9", "dataRows=5": "number.blank at 5:9"},
	},
	{
		form{"assignment", ",A,B\nAnn,6,3\nBo,7,8\nAll figures are in hours,,", "[6 3; 7 8] Ann,Bo|A,B (doubt.noNumbers)"},
		offers{"dataRows=4": "[6 3; 7 8; x x] Ann,Bo,All figures are in hours|A,B (forbidden doubt.blank)"},
	},
	{
		form{"assignment", ",A,B,,Rate\nAnn,6,3,,15\nBo,7,8,,\nCy,2,9,,", "[6 3; 7 8; 2 9] Ann,Bo,Cy|A,B (emptyColumns doubt.beside)"},
		offers{"dataCols=5": "[6 3 15; 7 8 x; 2 9 x] Ann,Bo,Cy|A,B,Rate (emptyColumns forbidden doubt.blank)"},
	},
	{
		form{"assignment", "Ward,12,15,31,40\nAnn,66,35,8,56\nBo,74,80,47,9", "[12 15 31 40; 66 35 8 56; 74 80 47 9] Ward,Ann,Bo| (doubt.noHeader)"},
		offers{"header=yes": "[66 35 8 56; 74 80 47 9] Ann,Bo|12,15,31,40"},
	},
	{
		form{"assignment", "Ward,201,204,207\nAnn,66,35,38\nBo,74,80,47\nCy,42,34,28", "[66 35 38; 74 80 47; 42 34 28] Ann,Bo,Cy|201,204,207 (doubt.header)"},
		offers{"header=no": "[201 204 207; 66 35 38; 74 80 47; 42 34 28] Ward,Ann,Bo,Cy|"},
	},
	{
		form{"assignment", "Badge,A,B\n4711,6,3\n1093,7,8\n2210,2,9", "[4711 6 3; 1093 7 8; 2210 2 9] |Badge,A,B (doubt.noIndex)"},
		offers{"index=yes": "[6 3; 7 8; 2 9] 4711,1093,2210|A,B"},
	},
	{
		form{"assignment", "Ann,1,2,3,4\nBo,2,1,4,3\nCy,4,3,1,2", "[1 2 3 4; 2 1 4 3; 4 3 1 2] Ann,Bo,Cy| (doubt.noHeader)"},
		offers{"header=yes": "[2 1 4 3; 4 3 1 2] Bo,Cy|1,2,3,4"},
	},
	{
		form{"assignment", "Phone\tA\tB\n555 1234\t6\t3\n555 9876\t7\t8", "[6 3; 7 8] 555 1234,555 9876|A,B (doubt.index)"},
		offers{"index=no": "number.word at 2:1"},
	},
	{
		form{"assignment", "Who,9:00,10:00\nAnn,6,3\nBo,7,8", "[6 3; 7 8] Ann,Bo|9:00,10:00 (doubt.header)"},
		offers{"header=no": "[540 600; 6 3; 7 8] Who,Ann,Bo| (times)"},
	},
	{
		form{"assignment", "\tA\tB\nAnn\t -   \t 5.00 \nBo\t 4.00 \t 2.00 ", "[x 5; 4 2] Ann,Bo|A,B (forbidden doubt.dash)"},
		offers{"dash=zero": "[0 5; 4 2] Ann,Bo|A,B"},
	},
	{
		form{"assignment", ",A,B,C\nA,0,6,4\nB,5,0,2\nC,9,7,0", "[0 6 4; 5 0 2; 9 7 0] A,B,C|A,B,C (doubt.zeroDiagonal)"},
		offers{"diagonal=forbidden": "[x 6 4; 5 x 2; 9 7 x] A,B,C|A,B,C (forbidden)"},
	},
	{
		form{"assignment", "DIMENSION: 3\nEDGE_WEIGHT_FORMAT: UPPER_ROW\nEDGE_WEIGHT_SECTION\n5 6\n7\nEOF", "[x 5 6; 5 x 7; 6 7 x] (tsplib forbidden doubt.diagonal)"},
		offers{"diagonal=kept": "[0 5 6; 5 0 7; 6 7 0] (tsplib)"},
	},
	{
		form{"center", "A\n1,2\nB\n3,4\nC\n5,7", "[1 2; 3 4; 5 7] (note.skipped doubt.noNumbers doubt.noNumbers)"},
		offers{"dataRows=3": "row.short at 3:1", "dataRows=5": "row.short at 5:1"},
	},
	{
		form{"assignment", "who,what,km,eur\nAnn,Cut,5,50\nAnn,Sew,6,20\nBo,Cut,7,90", "[5 50; 6 20; 7 90] Ann Cut,Ann Sew,Bo Cut|km,eur (doubt.listOf doubt.listOf note.nameColumns)"},
		offers{"columns=1,2,3": "[5 6; 7 x] Ann,Bo|Cut,Sew (list forbidden)", "columns=1,2,4": "[50 20; 90 x] Ann,Bo|Cut,Sew (list forbidden)"},
	},
	{
		form{"assignment", "2 5 6 7 8", "[5 6; 7 8] (doubt.oneLine)"},
		offers{"sizeLine=no": "[2 5 6 7 8]"},
	},
	{
		form{"assignment", "2 3 5 6 7 8 9 4", "[5 6 7; 8 9 4] (doubt.oneLine)"},
		offers{"sizeLine=no": "[2 3 5 6 7 8 9 4]"},
	},
	{
		form{"assignment", "27,73 72,28\n33,67 26,74", "[27.73 72.28; 33.67 26.74] (decimalComma doubt.maybePairs)"},
		offers{"problem=game": "[27 72; 33 26] (pairs note.constantSum)"},
	},
	{
		form{"assignment", "(1,-1) (2,-2)\n(3,-3) (0,0)", "[1 2; 3 0] (pairs doubt.pairs)"},
		offers{"problem=game": "[1 2; 3 0] (pairs)"},
	},
	{
		form{"game", "3,3 0,5\n5,0 1,1", "[3.3 0.5; 5 1.1] (decimalComma doubt.maybePairs)"},
		offers{"problem=bimatrix": "[3,3 0,5; 5,0 1,1] (pairs)"},
	},
	{
		form{"bimatrix", "[[[3,2],[0,5]],[[4,7],[1,6]]]", "[3,2 0,5; 4,7 1,6] (pairs doubt.oneTable)"},
		offers{"comma=separator": "[3,4 2,7; 0,1 5,6] (twoTables)"},
	},
	{
		form{"bimatrix", "3,2 0,5\n\n4,7 1", "[3.2,4.7 0.5,1] (twoTables decimalComma doubt.decimalTables)"},
		offers{"comma=pair": "number.notPair at 3:5"},
	},
}

func TestDoubtsOfferTheOtherReading(t *testing.T) {
	for _, d := range doubts {
		d.check(t)
		got := offers{}
		for _, note := range mustRead(t, d.request, d.text).Notes {
			for field, value := range note.Other {
				got[request(field+"="+value)] = outcome(d.request.with(note.Other).read(d.text))
			}
		}
		if !maps.Equal(got, d.offers) {
			t.Errorf("%s %q:\n got %q\nwant %q", d.request, d.text, got, d.offers)
		}
	}
}
