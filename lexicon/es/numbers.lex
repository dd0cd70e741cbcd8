# Cardinals and ordinals, in digits and in words.

@group digits
<1-or-2-digits> :: DIGITS :: \n. n   # 12 días => P12D
<number> :: C :: \n. n   # 1,5 horas => PT1H30M
<n.d> :: C :: \n. \d. plus(n, times(0.1, d))   # 2.5 años => P2Y6M
<decimal> :: DECIMAL :: \n. n   # de [1,5] a 2 años => P1Y6M
<2-digits> :: TWO_DIGITS :: \n. n   # 14h30 => 2024-03-13T14:30
<3-digits> :: THREE_DIGITS :: \n. n   # el año 711 => 0711
1/2 | ½ :: FRACTION :: 0.5   # 1/2 hora => PT30M
1/4 | ¼ | [un] cuarto de :: FRACTION :: 0.25   # un cuarto de hora => PT15M
3/4 [de] | ¾ | tres cuartos de :: FRACTION :: 0.75   # tres cuartos de hora => PT45M
un tercio de :: FRACTION :: 0.333333333   # un tercio de año => P4M

@group number
cero :: SPELT :: 0   # cero días => P0D
uno | una | un :: ONES :: 1   # treinta y un días => P31D
dos :: ONES :: 2   # dos semanas => P2W
tres :: ONES :: 3   # tres semanas => P3W
cuatro :: ONES :: 4   # cuatro semanas => P4W
cinco :: ONES :: 5   # cinco semanas => P5W
seis :: ONES :: 6   # seis semanas => P6W
siete :: ONES :: 7   # siete semanas => P7W
ocho :: ONES :: 8   # ocho semanas => P8W
nueve :: ONES :: 9   # nueve semanas => P9W
diez :: PAIR :: 10   # diez semanas => P10W
once :: PAIR :: 11   # once semanas => P11W
doce :: PAIR :: 12   # doce semanas => P12W
trece :: PAIR :: 13   # trece semanas => P13W
catorce :: PAIR :: 14   # catorce semanas => P14W
quince :: PAIR :: 15   # quince semanas => P15W
dieciséis :: PAIR :: 16   # dieciséis semanas => P16W
diecisiete :: PAIR :: 17   # diecisiete semanas => P17W
dieciocho :: PAIR :: 18   # dieciocho semanas => P18W
diecinueve :: PAIR :: 19   # diecinueve semanas => P19W
veinte :: TENS :: 20   # veinte semanas => P20W
veintiuno | veintiún | veintiuna :: PAIR :: 21   # veintiuna semanas => P21W
veintidós :: PAIR :: 22   # veintidós semanas => P22W
veintitrés :: PAIR :: 23   # veintitrés semanas => P23W
veinticuatro :: PAIR :: 24   # veinticuatro semanas => P24W
veinticinco :: PAIR :: 25   # veinticinco semanas => P25W
veintiséis :: PAIR :: 26   # veintiséis semanas => P26W
veintisiete :: PAIR :: 27   # veintisiete semanas => P27W
veintiocho :: PAIR :: 28   # veintiocho semanas => P28W
veintinueve :: PAIR :: 29   # veintinueve semanas => P29W
treinta :: TENS :: 30   # treinta días => P30D
cuarenta :: TENS :: 40   # cuarenta días => P40D
cincuenta :: TENS :: 50   # cincuenta días => P50D
sesenta :: TENS :: 60   # sesenta días => P60D
setenta :: TENS :: 70   # setenta días => P70D
ochenta :: TENS :: 80   # ochenta días => P80D
noventa :: TENS :: 90   # noventa días => P90D
cien | ciento :: HUNDREDS :: 100   # cien días => P100D
doscient{os|as} :: HUNDREDS :: 200   # doscientos días => P200D
trescient{os|as} :: HUNDREDS :: 300   # trescientos días => P300D
cuatrocient{os|as} :: HUNDREDS :: 400   # cuatrocientos días => P400D
quinient{os|as} :: HUNDREDS :: 500   # quinientos días => P500D
seiscient{os|as} :: HUNDREDS :: 600   # seiscientos días => P600D
setecient{os|as} :: HUNDREDS :: 700   # setecientos días => P700D
ochocient{os|as} :: HUNDREDS :: 800   # ochocientos días => P800D
novecient{os|as} :: HUNDREDS :: 900   # novecientos días => P900D
mil :: HUNDREDS\C :: \n. times(n, 1000)   # tres mil años => P3000Y
mil :: THOUSANDS\SMALL :: \n. times(n, 1000)   # dos mil cuatrocientos años => P2400Y
mil :: {HUNDREDS|THOUSANDS} :: 1000   # mil días => P1000D
{millón|millones} de :: C\C :: \n. times(n, 1000000)   # 65 millones de años => P65000000Y
@shift HUNDREDS :: LARGE/SPELT :: \h. \n. plus(h, n)   # ciento ochenta días => P180D
@shift THOUSANDS :: HUNDREDS/HUNDREDS :: \t. \h. plus(t, between(h, 100, 900))   # mil quinientos años => P1500Y
una decena de :: C :: 10   # una decena de días => P10D
una docena de :: C :: 12   # una docena de años => P12Y
media docena de :: C :: 6   # media docena de años => P6Y
una quincena de :: C :: 15   # una quincena de años => P15Y
una veintena de :: C :: 20   # una veintena de años => P20Y
una treintena de :: C :: 30   # una treintena de años => P30Y
un centenar de :: C :: 100   # un centenar de días => P100D

@group ordinal
primer[o|a] :: FIRST_TO_NINTH :: 1   # primer aniversario => P1Y
segund{o|a} :: FIRST_TO_NINTH :: 2   # segundo aniversario => P2Y
tercer[o|a] :: FIRST_TO_NINTH :: 3   # tercer aniversario => P3Y
cuart{o|a} :: FIRST_TO_NINTH :: 4   # cuarto aniversario => P4Y
quint{o|a} :: FIRST_TO_NINTH :: 5   # quinto aniversario => P5Y
sext{o|a} :: FIRST_TO_NINTH :: 6   # sexto aniversario => P6Y
séptim{o|a} :: FIRST_TO_NINTH :: 7   # séptimo aniversario => P7Y
octav{o|a} :: FIRST_TO_NINTH :: 8   # octavo aniversario => P8Y
noven{o|a} :: FIRST_TO_NINTH :: 9   # noveno aniversario => P9Y
décim{o|a} :: ORD :: 10   # décimo aniversario => P10Y
undécim{o|a} :: ORD :: 11   # undécimo aniversario => P11Y
duodécim{o|a} :: ORD :: 12   # duodécimo aniversario => P12Y
decimotercer[o|a] :: ORD :: 13   # decimotercer aniversario => P13Y
decimocuart{o|a} :: ORD :: 14   # decimocuarto aniversario => P14Y
decimoquint{o|a} :: ORD :: 15   # decimoquinto aniversario => P15Y
decimosext{o|a} :: ORD :: 16   # decimosexto aniversario => P16Y
decimoséptim{o|a} :: ORD :: 17   # decimoséptimo aniversario => P17Y
decimoctav{o|a} :: ORD :: 18   # decimoctavo aniversario => P18Y
decimonoven{o|a} :: ORD :: 19   # decimonoveno aniversario => P19Y
vigésim{o|a} :: ORD :: 20   # vigésimo aniversario => P20Y
trigésim{o|a} :: ORD :: 30   # trigésimo aniversario => P30Y
cuadragésim{o|a} :: ORD :: 40   # cuadragésimo aniversario => P40Y
quincuagésim{o|a} :: ORD :: 50   # quincuagésimo aniversario => P50Y
sexagésim{o|a} :: ORD :: 60   # sexagésimo aniversario => P60Y
nonagésim{o|a} :: ORD :: 90   # nonagésimo aniversario => P90Y
@shift ORD :: ORD/FIRST_TO_NINTH :: \t. \n. plus(times(between(times(t, 0.1), 1, 9), 10), n)   # el vigésimo quinto aniversario => P25Y
último | última :: RANK :: -1   # el último lunes de mayo => 2024-05-27
penúltimo | penúltima :: RANK :: -2   # el penúltimo lunes de mayo => 2024-05-20

@group suffix
[.] {º|ª|°} | ~er | . er | ~ro | ~ero | ~do | ~to | ~mo | ~vo | ~no | ~o | ~ra | ~da :: ORD\DIGITS :: \n. n   # 1º de mayo => 2024-05-01

@group connective
y :: (PAIR\TENS)/ONES :: \n. \t. plus(t, n)   # cuarenta y ocho horas => PT48H
( :: ((C\C)/CLOSE)/C :: \n. \c. \m. between(n, m, m)   # noventa (90) días => P90D
( :: ((DAY_NUMBER\DAY_NUMBER)/CLOSE)/DAY_NUMBER :: \n. \c. \m. between(n, m, m)   # quince (15) de mayo => 2024-05-15
) :: CLOSE :: 0   # diez (10) días => P10D
