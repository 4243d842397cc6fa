// Package words is the one table of the words that the reader knows in headings, labels and cells.
//
// A word in a heading breaks a tie, gives an order, or raises a question. It never removes data by itself:
// the audit, which knows none of them, objects to that.
package words

import "saddle/solvers/internal/input/source"

// What a row or a column that sums up the others is called.
const (
	Totals        source.Vocabulary = " total totals sum sums subtotal σ ∑ итого итог всего сумма summe gesamt somme totale suma "
	Means         source.Vocabulary = " average averages avg mean среднее средняя durchschnitt mittelwert moyenne media promedio média "
	Spreads       source.Vocabulary = " median mode std stdev sd variance range медиана "
	Minima        source.Vocabulary = Least + "minima maximin lowest cheapest best worst α "
	Maxima        source.Vocabulary = Most + "maxima minimax greatest highest best worst β "
	Probabilities source.Vocabulary = " p q prob probability probabilities chance вероятность вероятности "
)

// What heads a column that names or numbers things.
const (
	IDs source.Vocabulary = " # № id ids no nr num index idx row rows rowname rownames unnamed name names label node номер имя "
	// Doers and Tasks are the two sides of an assignment.
	Doers source.Vocabulary = " worker workers agent person employee staff driver student member reviewer machine team company " +
		"from source origin row i name работник сотрудник исполнитель строка имя "
	Tasks source.Vocabulary = " task tasks job jobs project paper submission shift role position route bank to target destination " +
		"col column j задача работа задание столбец "
	// NameParts head one of several columns that make a name.
	NameParts source.Vocabulary = " first last given family middle surname firstname lastname имя фамилия отчество vorname nachname nom prénom prenom "
	People    source.Vocabulary = " name names surname student participant respondent child pupil camper имя фамилия фио зовут " +
		"студент участник ученик ребёнок ребенок firstname lastname vorname nachname nom prénom prenom nombre "
	// ThirdParties are named in a form beside the person whom it is about.
	ThirdParties source.Vocabulary = " parent parents guardian carer mother father teacher tutor supervisor advisor manager friend partner " +
		"родитель родителя родителей учителя руководителя "
	Players source.Vocabulary = " player players payoff payoffs matrix игрок игрока выигрыш выигрыши матрица "
	// Remarks head a column of a form that is likely neither a name nor an answer.
	Remarks source.Vocabulary = " note notes comment comments remark remarks consent agree confirm why reason feedback phone " +
		"примечание примечания комментарий комментарии согласие согласен почему телефон "
	// Addressing shows that a heading is a question to the reader, and so no word for a row.
	Addressing source.Vocabulary = " your you what who which please enter ваше ваш ваша вас как кто укажите введите unnamed "
)

// What the cells are called. Of Costs less is better, and of Gains more.
const (
	Costs source.Vocabulary = " cost costs price prices time times hours minutes seconds distance distances km loss losses penalty rate rates " +
		"стоимость цена время затраты расстояние тариф тарифы потери kosten coût costo "
	Gains source.Vocabulary = " score scores profit profits payoff payoffs rating ratings benefit revenue preference bid " +
		"прибыль выигрыш баллы оценка доход gewinn "
	Values source.Vocabulary = Costs + Gains + " value weight amount вес "
)

// What coordinates and weights are called.
const (
	Xs         source.Vocabulary = " x х easting east xcoord "
	Ys         source.Vocabulary = " y у northing north ycoord "
	Longitudes source.Vocabulary = " lon lons lng long longitude longitud longitudine längengrad долгота "
	Latitudes  source.Vocabulary = " lat lats latitude latitud latitudine breitengrad широта "
	Weights    source.Vocabulary = " w weight weights wt demand volume load quantity qty population вес веса спрос объём объем количество население "
)

// Hemispheres holds, for longitude and for latitude, what the positive one is called and then the negative one.
var Hemispheres = [2][2]source.Vocabulary{
	{" e east восточная ", " w west з западная "},
	{" n north северная ", " s south ю южная "},
}

// What amounts are called.
const (
	Supplies source.Vocabulary = " supply supplies capacity capacities aᵢ запас запасы мощность мощности angebot oferta "
	Demands  source.Vocabulary = " demand demands bⱼ потребность потребности спрос nachfrage demanda "
	Amounts  source.Vocabulary = Supplies + Demands + " seats quota quotas vacancies мест вместимость квота kapazität plätze "
	// MaybeSupplies and the like may as well name a person, a shift or a place.
	MaybeSupplies source.Vocabulary = " stock stocks inventory available availability ai a_i наличие предложение offre "
	MaybeDemands  source.Vocabulary = " need needs needed required requirement requirements bj b_j заявки требуется demande bedarf "
	MaybeAmounts  source.Vocabulary = MaybeSupplies + MaybeDemands + " places slots spots limit load quantity qty места лимит нагрузка количество "
	Least         source.Vocabulary = " min minimum least мин минимум минимально менее "
	Most          source.Vocabulary = " max maximum most макс максимум максимально более "
	// Fillers may stand beside those words, as in "Number of seats".
	Fillers source.Vocabulary = " total number no of at per size units tons people students staff papers shifts hours a b i j " +
		"всего не кол во число объём объем груза грузе в т ед человек "
	// Units may follow an amount.
	Units source.Vocabulary = " each seat seats place places место места мест "
)

// What choices and their places are called.
const (
	Choices source.Vocabulary = " choice choices preference preferences pref priority pick wish backup fallback reserve alternative rank ranking ranked order " +
		"выбор выбора приоритет приоритета приоритеты предпочтение пожелание место ранг wahl wunsch choix vœu voeu opción "
	// PlaceEndings follow the digits of a place, and PlaceStems start the words for the first ten, in English and in Russian.
	PlaceEndings source.Vocabulary = " st nd rd th й ый ой ий я ая е ое ье er re "
	PlaceStems   string            = "first second third fourth fifth sixth seventh eighth ninth tenth перв втор трет четв пят шест седьм восьм девят десят"
)

// What people write in a cell, without its spaces.
const (
	Yes      source.Vocabulary = " yes y true ok available can willing eager ✓ ✔ ✔️ ✅ ☑ + да могу хочу ja oui sí si "
	Maybe    source.Vocabulary = " maybe m м perhaps ifneeded ifneedbe ifnecessary underreserve inapinch (yes) (ok) ? ~ ± возможно можетбыть еслинужно vielleicht peut-être quizás "
	No       source.Vocabulary = " no n false unavailable notavailable busy cannot can't notwilling unknown unkown ❌ ✘ нет немогу нехочу nein non "
	Conflict source.Vocabulary = " conflict coi conflictofinterest never конфликт конфликтинтересов никогда "
	// Indifference says that any choice will do, and Refusals that no more will. They have no punctuation either.
	Indifference source.Vocabulary = " nopreference nopreferences nopref ihavenopreference any anything anyofthese anyoftheabove anyother " +
		"anythingisfine either whatever dontcare idontcare dontmind idontmind doesntmatter doesnotmatter " +
		"любой любая любое всёравно всеравно мневсёравно мневсеравно безразницы неважно egal peuimporte cualquiera medaigual "
	Refusals source.Vocabulary = " nothing nothingelse noneofthese noneoftheabove nochoice noother notapplicable ничего никакой aucun aucune keine ninguno ninguna "
)

// What programs call the lists that name the rows and the columns of a table.
const (
	RowLabels source.Vocabulary = " index rows rownames row_names workers agents people employees "
	ColLabels source.Vocabulary = " columns cols colnames col_names column_names tasks jobs "
)

// Candidates head a second list of points, of which one is to be chosen.
const Candidates source.Vocabulary = " candidate candidates кандидат кандидаты "

// What the captions of two tables of payoffs call their players.
const (
	FirstPlayer  source.Vocabulary = " 1 a а row first первый первого "
	SecondPlayer source.Vocabulary = " 2 b в col column second второй второго "
)
