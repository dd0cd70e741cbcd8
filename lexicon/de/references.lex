# The present, the past and the future, without a date.

@group present
jetzt :: REF :: present   # jetzt => PRESENT_REF
nun | nunmehr :: REF :: present   # nun => PRESENT_REF
derzeit | zurzeit | zur zeit | z . zt . | momentan | gegenwärtig | aktuell :: REF :: present   # derzeit => PRESENT_REF
{derzeitig|jetzig|gegenwärtig|momentan|heutig}{e|en|er|es|em} :: REF :: present   # derzeitige => PRESENT_REF
heute | heutzutage | dieser tage | heutige[n|r] zeit :: REF :: present   # heutzutage => PRESENT_REF
[die|der] gegenwart | im {moment|augenblick} | augenblicklich | {jetzigen|gegenwärtigen|heutigen} zeitpunkt :: REF :: present   # im Moment => PRESENT_REF
soeben :: REF :: present   # soeben => PRESENT_REF

@group past
kürzlich | neulich | unlängst | jüngst | letztens | vorhin | vor kurzem | vor kurzer zeit | seit kurzem :: REF :: past   # kürzlich => PAST_REF
damals | seinerzeit | dazumal :: REF :: past   # damals => PAST_REF
früher | einst | einstmals | ehemals | vormals | ehedem :: REF :: past   # einst => PAST_REF
[die|der] [jüngere[n]|jüngste[n]] vergangenheit :: REF :: past   # der Vergangenheit => PAST_REF
{ehemalig|einstig|damalig|früher|vormalig}{e|en|er|es|em} :: REF :: past   # ehemalige => PAST_REF
[der] {letzte|jüngste|vergangene|frühere|damalige|alte}{r|n} zeit[en] | {dieser|jener} zeit | vor {langer zeit|langem} :: REF :: past   # letzter Zeit => PAST_REF

@group future
[die|der] [nahe[n|r]|ferne[n|r]|nächste[n|r]] zukunft :: REF :: future   # naher Zukunft => FUTURE_REF
künftig | zukünftig | fortan :: REF :: future   # künftig => FUTURE_REF
{künftig|zukünftig}{e|en|er|es|em} :: REF :: future   # künftige => FUTURE_REF
bald | demnächst | in kürze | alsbald | baldmöglichst | in bälde | nachher :: REF :: future   # demnächst => FUTURE_REF
wenig später | kurze zeit später | kurz darauf | [der] folgezeit :: REF :: future   # wenig später => FUTURE_REF
eines tages | {nächster|absehbarer} zeit | der nächsten zeit | späteren zeitpunkt :: REF :: future   # eines Tages => FUTURE_REF
