"""Commands that print nothing that a slide needs, by signature (see `arguments`)."""

SILENT = (
    # Layout
    ("", """relax protect noindent indent centering raggedright raggedleft RaggedRight RaggedLeft Centering justifying
        raggedbottom flushbottom sloppy fussy frenchspacing nonfrenchspacing smallskip medskip bigskip smallbreak
        medbreak bigbreak goodbreak filbreak nobreak allowbreak eject vfill vfil vss hss null strut leavevmode unskip
        ignorespaces ignorespacesafterend onecolumn samepage selectfont unboldmath singlespacing
        onehalfspacing doublespacing FloatBarrier balance nobalance linenumbers nolinenumbers phantomsection
        phantomcaption phantomsubcaption ContinuedFloat arraybackslash hrulefill dotfill vline columnbreak
        qed qedhere qedsymbol QED IEEEQED IEEEQEDhere - / @ ! long outer protected immediate noexpand
        nointerlineskip offinterlineskip normalcolor nopagecolor sidecaption
        morecmidrules hiderowcolors showrowcolors unpenalty noboundary nocorr
        DIFaddbegin DIFaddend DIFdelbegin DIFdelend DIFaddbeginFL DIFaddendFL DIFdelbeginFL DIFdelendFL
        DontPrintSemicolon PrintSemicolon SetAlgoLined SetAlgoNoLine SetAlgoVlined SetAlgoNoEnd LinesNumbered
        BlankLine nl NoCaptionOfAlgo dontprintsemicolon tikzexternaldisable tikzexternalenable rotate
        onecolumngrid twocolumngrid bsp RaggedBottom proof tightlist capstart"""),
    ("O", "bigstrut pagebreak nopagebreak nolinebreak allowdisplaybreaks addlinespace displaybreak"),
    ("O", "tikzexternalize smaller larger"),
    ("sM", """vspace addvspace enlargethispage needspace Needspace phantom hphantom vphantom pagestyle thispagestyle
        pagenumbering linespread setstretch fontfamily fontseries fontshape fontencoding noalign hyphenation
        newgeometry geometry selectlanguage urlstyle floatstyle restylefloat RestyleAlgo theoremstyle
        setcitestyle IncMargin DecMargin SetAlFnt SetAlCapFnt SetCommentSty algsetup tabletypesize tablewidth
        tablecolumns figurenum epsscale tikzsetnextfilename mathversion everymath relsize faIcon twemoji emoji"""),
    ("OM", "color pagecolor arrayrulecolor captionsetup subcaptionsetup setlist sethlcolor"),
    ("OMLL", "rowcolor cellcolor columncolor"),
    ("sOMMM", "rowcolors"),
    ("OMM", "rule"),
    ("MM", "addtolength settowidth settoheight fontsize floatname markboth"),
    ("MMMM", "usefont"),
    ("D", "vskip kern penalty raise lower vglue hglue moveleft moveright"),
    ("MD", "advance multiply divide"),
    ("B", "hrule vrule"),
    ("A", """parindent parskip baselineskip lineskip textwidth linewidth columnwidth textheight hsize vsize paperwidth
        paperheight columnsep tabcolsep arraycolsep arrayrulewidth extrarowheight itemsep parsep topsep partopsep
        leftmargin rightmargin labelsep labelwidth itemindent leftskip rightskip hangindent hangafter fboxsep fboxrule
        abovedisplayskip belowdisplayskip abovedisplayshortskip belowdisplayshortskip abovecaptionskip
        belowcaptionskip textfloatsep floatsep intextsep topmargin oddsidemargin evensidemargin headheight headsep
        footskip hoffset voffset unitlength looseness tolerance emergencystretch hfuzz vfuzz hbadness vbadness
        clubpenalty widowpenalty displaywidowpenalty hyphenpenalty exhyphenpenalty interlinepenalty spacefactor
        interfootnotelinepenalty interdisplaylinepenalty pdfoutput pdfminorversion pdfpagewidth pdfpageheight
        epsfxsize epsfysize medmuskip thinmuskip thickmuskip jot smallskipamount medskipamount bigskipamount fill
        spaceskip xspaceskip parfillskip aboverulesep belowrulesep nulldelimiterspace z@ p@"""),
    ("CC", "catcode sfcode mathcode uccode lccode"),
    ("MC", "mathchardef chardef"),
    ("MT", "font openout"),
    # Notes, revisions and things for other pages
    ("OM", """todo missingfigure marginpar deleted index glsadd pdfcomment pdfmargincomment fxnote fxwarning fxerror
        fxfatal fixme Description thanks"""),
    ("OMO", "marginnote"),
    ("M", "sout st xout DIFdel DIFdelFL nocite typeout message wlog markright linelabel glossary"),
    ("O", """footnotemark tableofcontents listoffigures listoftables listofalgorithms listoftodos listofchanges
        printindex printglossary printglossaries printnoidxglossaries printacronyms makeglossaries makeindex
        theendnotes glsaddall startcontents minitoc parttoc doparttoc faketableofcontents"""),
    ("M", "tnote tablenotemark tablecomments tablerefs footref"),
    ("OMM", "tablenotetext nomenclature pdfbookmark addtocontents epigraph"),
    ("MMM", "addcontentsline crefname Crefname"),
    ("OM", "includepdf dictum"),
    ("MOOM", "psfrag"),
    # Settings
    ("M", """hypersetup sisetup acsetup bibliographystyle pdfinfo AtEndDocument AtBeginShipout tcbset
        DeclareGraphicsExtensions microtypesetup usemintedstyle setacronymstyle special fvset
        IEEEtriggeratref IEEEpubid noopsort bstctlcite KOMAoptions SetTblrInner SetRow SetColumn"""),
    ("OM", "setminted fancyhead fancyfoot fancyhf lhead chead rhead lfoot cfoot rfoot"),
    ("MM", """PassOptionsToPackage PassOptionsToClass newunicodechar DeclareUnicodeCharacter crefformat
        Crefformat creflabelformat crefalias fancypagestyle AtBeginEnvironment AtEndEnvironment BeforeBeginEnvironment
        AfterEndEnvironment g@addto@macro appto preto PackageWarning PackageInfo ClassWarning write setkeys
        defcitealias algblock"""),
    ("MOOM", "algrenewcommand algrenewtext"),
    ("sOM", "part"),
    ("MOM", "newcolumntype"),
    ("MMM", "PackageError ClassError newlist"),
    ("MMMM", "apptocmd pretocmd"),
    ("OMMMMM", "patchcmd"),
    ("MMMMMMMMM", "newtheoremstyle"),
    ("OMMMMMM", "bibpunct"),
    ("sMOMG", "titleformat"),
    ("sMMMM", "titlespacing"),
    # Front and back matter
    ("", """frontmatter mainmatter backmatter IEEEpeerreviewmaketitle IEEEoverridecommandlockouts IEEEpubidadjcol
        IEEEdisplaynontitleabstractindextext IEEEdisplaynotcompsoctitleabstractindextext icmlEqualContribution
        iclrfinalcopy aclfinalcopy nipsfinalcopy cvprfinalcopy iccvfinalcopy colmfinalcopy finalcopy ninept sep
        equalcontrib appendixpage addappheadtotoc maketitlesupplementary @title @author @date
        thetitle theauthor thedate IEEEcompsocthanksitem samethanks linenomath"""),
    ("sOM", """date keywords keyword Keywords icmlkeywords pacs subjclass ccsdesc Email ead emailAdd homepage
        urladdr curraddr orcid orcidID orcidlink inst IEEEauthorrefmark IEEEmembership IEEEcompsocitemizethanks
        thanksref corref fnref tnoteref cortext fntext tnotetext authornote titlenote altaffiliation altaffilmark
        correspondingauthor corres equalcont authorrunning runningauthor shortauthors preprint journal received
        revised accepted published submitted submitjournal pubyear volume pagerange editor dedicatory
        printAffiliationsAndNotice streetaddress postcode street additionalaffiliation collaboration settopmatter
        setcopyright copyrightyear acmYear acmDOI acmISBN acmPrice acmJournal acmVolume acmNumber acmArticle
        acmMonth acmBooktitle acmSubmissionID Copyright category relatedversion supplement funding numberofauthors
        firstpageno facilities facility software IEEEspecialpapernotice emails contact offprints titlepic arxivnumber
        slugcomment journalname terms affmark authormark"""),
    ("O", "authornotemark"),
    ("MM", "icmlcorrespondingauthor icmlsetsymbol ShortHeadings"),
    ("OMMM", "acmConference"),
    ("MMMMMGG", "jmlrheading"),
)  # fmt: skip
