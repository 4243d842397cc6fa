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
		form{"assignment", ",A,B\nAnn,,\nBob,1,2\nCy,3,4", "[x x; 1 2; 3 4] Ann,Bob,Cy|A,B (forbidden doubt.blank)"},
		offers{"blank=zero": "[0 0; 1 2; 3 4] Ann,Bob,Cy|A,B"},
	},
	{
		form{"assignment", "Bob,1,2\nCy,3,4\nAnn,,", "[1 2; 3 4; x x] Bob,Cy,Ann| (forbidden doubt.noHeader doubt.blank)"},
		offers{"header=yes": "[3 4; x x] Cy,Ann|1,2 (forbidden doubt.blank)", "blank=zero": "[1 2; 3 4; 0 0] Bob,Cy,Ann| (doubt.noHeader)"},
	},
	{
		form{"assignment", "1,2\n,\n3,4", "[1 2; 3 4] (emptyRows doubt.notSize)"},
		offers{"sizeLine=yes": "[3 4]"},
	},
	{
		form{"assignment", "A,B,C\n1 kg,2,3\n4 kg,5,6", "[2 3; 5 6] 1 kg,4 kg|B,C (doubt.index)"},
		offers{"index=no": "number.word at 2:1"},
	},
	{
		form{"assignment", "Costs, in euros\n1,2\n3,4", "[1 2; 3 4] |Costs,in euros (doubt.commaSeparates)"},
		offers{"comma=decimal": "[1.2; 3.4] (decimalComma note.skipped)"},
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
		form{"assignment", "1\u00A02\n4\u00A05", "[1 2; 4 5] (doubt.notSize)"},
		offers{"sizeLine=yes": "[4 5]"},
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
		form{"assignment", "1, 2,\n3, 4,", "[1 2; 3 4] (doubt.notSize)"},
		offers{"sizeLine=yes": "[3 4]"},
	},
	{
		form{"assignment", "1, 2,\n3, 4", "[1 2; 3 4] (doubt.notSize)"},
		offers{"sizeLine=yes": "[3 4]"},
	},
	{
		form{"assignment", "1,2,\n3,4,5", "[1 2 x; 3 4 5] (forbidden doubt.blank)"},
		offers{"blank=zero": "[1 2 0; 3 4 5]"},
	},
	{
		form{"assignment", "1;2;\n3;4;", "[1 2; 3 4] (doubt.notSize)"},
		offers{"sizeLine=yes": "[3 4]"},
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
		form{"assignment", "1 2 # one\n3 4 // two", "[1 2; 3 4] (comments doubt.notSize)"},
		offers{"sizeLine=yes": "[3 4] (comments)"},
	},
	{
		form{"assignment", "1 2 #one\n3 4", "[1 2; 3 4] (comments doubt.notSize)"},
		offers{"sizeLine=yes": "[3 4] (comments)"},
	},
	{
		form{"assignment", "# A,B\n1,2\n3,4", "[1 2; 3 4] (comments doubt.commaSeparates doubt.notSize)"},
		offers{"comma=decimal": "[1.2; 3.4] (decimalComma comments)", "sizeLine=yes": "[3 4] (comments doubt.commaSeparates)"},
	},
	{
		form{"assignment", "#,A,B\n1,5,6\n2,7,8", "[5 6; 7 8] 1,2|A,B (doubt.index)"},
		offers{"index=no": "[1 5 6; 2 7 8] |#,A,B"},
	},
	{
		form{"assignment", "1 2\r3 4\r", "[1 2; 3 4] (doubt.notSize)"},
		offers{"sizeLine=yes": "[3 4]"},
	},
	{
		form{"assignment", "1 2\r\r\n3 4\r\r\n", "[1 2; 3 4] (emptyRows doubt.notSize)"},
		offers{"sizeLine=yes": "[3 4]"},
	},
	{
		form{"assignment", "1 2; 3 4", "[1 2; 3 4] (doubt.notSize)"},
		offers{"sizeLine=yes": "[3 4]"},
	},
	{
		form{"assignment", "1,2;3,4", "[1.2 3.4] (decimalComma doubt.commaInNumber)"},
		offers{"comma=separator": "[1 2; 3 4] (doubt.notSize)"},
	},
	{
		form{"assignment", "1 2;\n3 4;", "[1 2; 3 4] (doubt.notSize)"},
		offers{"sizeLine=yes": "[3 4]"},
	},
	{
		form{"assignment", "[[1,null],[3,4]]", "[1 x; 3 4] (forbidden doubt.blank)"},
		offers{"blank=zero": "[1 0; 3 4]"},
	},
	{
		form{"assignment", `{"Ann":{"A":1},"Bob":{"B":3}}`, "[1 x; x 3] Ann,Bob|A,B (forbidden doubt.blank)"},
		offers{"blank=zero": "[1 0; 0 3] Ann,Bob|A,B"},
	},
	{
		form{"assignment", "   A  B\n0  1  2\n1  3  4", "[1 2; 3 4] 0,1|A,B (doubt.index)"},
		offers{"index=no": "[0 1 2; 1 3 4] |,A,B"},
	},
	{
		form{"assignment", "   0  1\n0  5  2\n1  3  4", "[5 2; 3 4] 0,1|0,1 (doubt.header doubt.index)"},
		offers{"index=no": "[0 5 2; 1 3 4] |,0,1 (doubt.header)"},
	},
	{
		form{"assignment", "   0  1  2\n0  5  2  1\n1  3  4  2\n2  1  1  1\n\n[3 rows x 3 columns]", "[5 2 1; 3 4 2; 1 1 1] 0,1,2|0,1,2 (doubt.header note.skipped doubt.index)"},
		offers{"index=no": "[0 5 2 1; 1 3 4 2; 2 1 1 1] |,0,1,2 (doubt.header note.skipped)"},
	},
	{
		form{"assignment", "| 1 | 2 |\n|---|---|\n| 3 | 4 |", "[3 4] |1,2 (doubt.notSize doubt.header)"},
		offers{"sizeLine=yes": "[3 4]", "header=no": "[1 2; 3 4] (doubt.notSize)"},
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
		form{"assignment", ",2023,2024\nAnn,1,2\nBob,3,4", "[1 2; 3 4] Ann,Bob|2023,2024 (doubt.header)"},
		offers{"header=no": "[2023 2024; 1 2; 3 4] ,Ann,Bob|"},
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
		offers{"header=no": "shape.table at 1:1", "columns=1,2": "[0 5; 1 7] (doubt.header note.columns)"},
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
		offers{"layout=table": "[1 1 5; 1 2 7; 2 1 7] 0,1,2|worker,task,cost (doubt.index)"},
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
		form{"assignment", "\"a\nb\",1,2\nc,5,4", "[1 2; 5 4] a b,c| (doubt.noHeader)"},
		offers{"header=yes": "[5 4] c|1,2"},
	},
	{
		form{"assignment", "5\",1,2\nc,5,4", `[1 2; 5 4] 5",c| (doubt.noHeader doubt.index)`},
		offers{"header=yes": "[5 4] c|1,2", "index=no": "number.word at 1:1"},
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
		form{"assignment", "R&D,1,2\nOps,5,4", "[1 2; 5 4] R&D,Ops| (doubt.noHeader)"},
		offers{"header=yes": "[5 4] Ops|1,2"},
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
		offers{"comma=separator": "[1 234 5; 6 7 0]", "comma=decimal": "[1.234 5; 6 7] (decimalComma)"},
	},
	{
		form{"assignment", "1 2\n3 4\n5 6\n7 8\n9 9", "[1 2; 3 4; 5 6; 7 8; 9 9] (doubt.points)"},
		offers{"problem=center": "[1 2; 3 4; 5 6; 7 8; 9 9]"},
	},
	{
		form{"assignment", "6\n1 1 2\n2 2 3\n3 3 4\n4 4 5\n5 5 6\n6 6 7\n1 2 8\n2 3 9\n3 4 1\n4 5 2\n5 6 3\n6 1 4", "[1 1 2 2 2 3; 3 3 4 4 4 5; 5 5 6 6 6 7; 1 2 8 2 3 9; 3 4 1 4 5 2; 5 6 3 6 1 4] (doubt.notList)"},
		offers{"layout=list": "[2 8 x x x x; x 3 9 x x x; x x 4 1 x x; x x x 5 2 x; x x x x 6 3; 4 x x x x 7] (triples forbidden)"},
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
