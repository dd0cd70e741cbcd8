# Cardinals and ordinals, in digits and in words. `@compound` splits "einundzwanzig" into its parts.

@group digits
<1-or-2-digits> :: DIGITS :: \n. n   # 12 Tage => P12D
<number> :: C :: \n. n   # 1.200 Stunden => PT1200H
<2-digits> :: TWO_DIGITS :: \n. n   # 14 Uhr 30 => 2024-03-13T14:30
<3-digits> :: THREE_DIGITS :: \n. n   # Jahr 578 => 0578
<digit> :: DIGIT :: \n. n   # 2024-W10-3 => 2024-03-06
1/4 | ¼ | viertel :: FRACTION :: 0.25   # 1/4 Stunde => PT15M
3/4 | ¾ | drei viertel :: FRACTION :: 0.75   # Dreiviertelstunde => PT45M
1/2 | ½ | halb{e|en|er|es} :: FRACTION :: 0.5   # halbe Stunde => PT30M
@shift DIGITS :: C/FRACTION :: \n. \f. plus(n, f)   # 2 1/2 Stunden => PT2H30M

@group number
null :: SPELT :: 0   # null Uhr => 2024-03-13T00:00
eins :: ONES :: 1   # halb eins => 2024-03-13T12:30
zwei | zwo | zweier :: ONES :: 2   # zwei Tage => P2D
drei | dreier :: ONES :: 3   # drei Tage => P3D
vier :: ONES :: 4   # vier Tage => P4D
fünf | fuenf :: ONES :: 5   # fünf Tage => P5D
sechs :: ONES :: 6   # sechs Tage => P6D
sieben :: ONES :: 7   # sieben Tage => P7D
acht :: ONES :: 8   # acht Tage => P8D
neun :: ONES :: 9   # neun Tage => P9D
zehn :: PAIR :: 10   # zehn Tage => P10D
elf :: PAIR :: 11   # elf Tage => P11D
zwölf | zwoelf :: PAIR :: 12   # zwölf Tage => P12D
dreizehn :: PAIR :: 13   # dreizehn Tage => P13D
vierzehn :: PAIR :: 14   # vierzehn Tage => P14D
fünfzehn :: PAIR :: 15   # fünfzehn Tage => P15D
sechzehn :: PAIR :: 16   # sechzehn Tage => P16D
siebzehn :: PAIR :: 17   # siebzehn Tage => P17D
achtzehn :: PAIR :: 18   # achtzehn Tage => P18D
neunzehn :: PAIR :: 19   # neunzehn Tage => P19D
zwanzig :: TENS :: 20   # zwanzig Tage => P20D
dreißig | dreissig :: TENS :: 30   # dreißig Tage => P30D
vierzig :: TENS :: 40   # vierzig Tage => P40D
fünfzig :: TENS :: 50   # fünfzig Tage => P50D
sechzig :: TENS :: 60   # sechzig Tage => P60D
siebzig :: TENS :: 70   # siebzig Tage => P70D
achtzig :: TENS :: 80   # achtzig Tage => P80D
neunzig :: TENS :: 90   # neunzig Tage => P90D
~und :: (PAIR\ONES)/TENS :: \t. \n. plus(t, n)   # vierundzwanzig Stunden => PT24H
einund :: PAIR/TENS :: \t. plus(t, 1)   # einundzwanzig Tage => P21D
hundert :: HUNDREDS\SMALL :: \n. times(n, 100)   # zweihundert Jahre => P200Y
hundert | einhundert :: HUNDREDS :: 100   # hundert Tage => P100D
tausend :: THOUSANDS\C :: \n. times(n, 1000)   # zweitausend Jahre => P2000Y
tausend | eintausend :: THOUSANDS :: 1000   # tausend Jahre => P1000Y
@shift THOUSANDS :: HUNDREDS/HUNDREDS :: \t. \h. plus(t, between(h, 100, 900))   # zweitausendvierhundert Jahre => P2400Y
@shift HUNDREDS :: LARGE/SPELT :: \h. \n. plus(h, n)   # dreihundertsechzig Tage => P360D
~und :: (LARGE\HUNDREDS)/SPELT :: \n. \h. plus(h, n)   # hundertundzehn Tage => P110D
millionen | mio [.] :: C\C :: \n. times(n, 1000000)   # 65 Millionen Jahre => P65000000Y
milliarden | mrd [.] :: C\C :: \n. times(n, 1000000000)   # 4,5 Milliarden Jahre => P4500000000Y
{eine|einer} million :: C :: 1000000   # eine Million Jahre => P1000000Y
{ein|einem} dutzend :: C :: 12   # ein Dutzend Jahre => P12Y
anderthalb | eineinhalb | einundeinhalb :: C :: 1.5   # anderthalb Stunden => PT1H30M
[und] einhalb :: C\SMALL :: \n. plus(n, 0.5)   # zweieinhalb Jahre => P2Y6M

@group ordinal
erst{e|en|er|es|em} :: FIRST_TO_NINTH :: 1   # erster Mai => 2024-05-01
zweit{e|en|er|es|em} :: FIRST_TO_NINTH :: 2   # zweiter Mai => 2024-05-02
dritt{e|en|er|es|em} :: FIRST_TO_NINTH :: 3   # dritter Mai => 2024-05-03
viert{e|en|er|es|em} :: FIRST_TO_NINTH :: 4   # vierter Mai => 2024-05-04
fünft{e|en|er|es|em} :: FIRST_TO_NINTH :: 5   # fünfter Mai => 2024-05-05
sechst{e|en|er|es|em} :: FIRST_TO_NINTH :: 6   # sechster Mai => 2024-05-06
{siebt|siebent}{e|en|er|es|em} :: FIRST_TO_NINTH :: 7   # siebter Mai => 2024-05-07
acht{e|en|er|es|em} :: FIRST_TO_NINTH :: 8   # achter Mai => 2024-05-08
neunt{e|en|er|es|em} :: FIRST_TO_NINTH :: 9   # neunter Mai => 2024-05-09
zehnt{e|en|er|es|em} :: ORD :: 10   # zehnter Mai => 2024-05-10
elft{e|en|er|es|em} :: ORD :: 11   # elfter Mai => 2024-05-11
zwölft{e|en|er|es|em} :: ORD :: 12   # zwölfter Mai => 2024-05-12
dreizehnt{e|en|er|es|em} :: ORD :: 13   # dreizehnter Mai => 2024-05-13
vierzehnt{e|en|er|es|em} :: ORD :: 14   # vierzehnter Mai => 2024-05-14
fünfzehnt{e|en|er|es|em} :: ORD :: 15   # fünfzehnter Mai => 2024-05-15
sechzehnt{e|en|er|es|em} :: ORD :: 16   # sechzehnter Mai => 2024-05-16
siebzehnt{e|en|er|es|em} :: ORD :: 17   # siebzehnter Mai => 2024-05-17
achtzehnt{e|en|er|es|em} :: ORD :: 18   # achtzehnter Mai => 2024-05-18
neunzehnt{e|en|er|es|em} :: ORD :: 19   # neunzehnter Mai => 2024-05-19
zwanzigst{e|en|er|es|em} :: ORD :: 20   # zwanzigster Mai => 2024-05-20
{dreißigst|dreissigst}{e|en|er|es|em} :: ORD :: 30   # dreißigster Mai => 2024-05-30
~und :: (ORD\ONES)/ORD :: \t. \n. plus(between(t, 20, 30), n)   # vierundzwanzigster Mai => 2024-05-24
einund :: ORD/ORD :: \t. plus(between(t, 20, 30), 1)   # einunddreißigster Mai => 2024-05-31

@group suffix
~. | ~te | ~ten | ~ter | ~sten :: ORD\{DIGITS|THREE_DIGITS} :: \n. n   # 3. Mai => 2024-05-03

@group connective
~. :: DOT :: 0   # 3.5. => 2024-05-03
( :: ((C\C)/CLOSE)/C :: \n. \c. \m. between(n, m, m)   # dreißig (30) Tage => P30D
) :: CLOSE :: 0   # 14 (vierzehn) Tage => P14D
- :: DASH :: 0   # 2024-W10-5 => 2024-03-08
der | die | das | dem | den | des :: RANK/RANK :: \n. n   # der zweite Sonntag im Mai => 2024-05-12
letzt{e|en|er|es|em} :: RANK :: -1   # letzter Freitag im Mai => 2024-05-31
{vorletzt|zweitletzt}{e|en|er|es|em} :: RANK :: -2   # vorletzter Freitag im Mai => 2024-05-24
