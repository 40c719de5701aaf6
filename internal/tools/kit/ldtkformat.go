package kit

// These are the parts of LDtk 1.5.3's files that a kit fills in, and all that its schema requires.

// none is a list that is always empty.
type none [0]int

// ldtkPalette is the part of a project that a kit keeps up to date.
type ldtkPalette struct {
	NextUID int      `json:"nextUid"`
	Defs    ldtkDefs `json:"defs"`
}

type ldtkProject struct {
	Header              ldtkHeader  `json:"__header__"`
	IID                 string      `json:"iid"`
	JSONVersion         string      `json:"jsonVersion"`
	AppBuildID          int         `json:"appBuildId"`
	IdentifierStyle     string      `json:"identifierStyle"`
	Toc                 none        `json:"toc"`
	WorldLayout         string      `json:"worldLayout"`
	WorldGridWidth      int         `json:"worldGridWidth"`
	WorldGridHeight     int         `json:"worldGridHeight"`
	DefaultLevelWidth   int         `json:"defaultLevelWidth"`
	DefaultLevelHeight  int         `json:"defaultLevelHeight"`
	DefaultPivotX       float64     `json:"defaultPivotX"`
	DefaultPivotY       float64     `json:"defaultPivotY"`
	DefaultGridSize     int         `json:"defaultGridSize"`
	DefaultEntityWidth  int         `json:"defaultEntityWidth"`
	DefaultEntityHeight int         `json:"defaultEntityHeight"`
	BgColor             string      `json:"bgColor"`
	DefaultLevelBgColor string      `json:"defaultLevelBgColor"`
	MinifyJSON          bool        `json:"minifyJson"`
	ExternalLevels      bool        `json:"externalLevels"`
	ExportTiled         bool        `json:"exportTiled"`
	SimplifiedExport    bool        `json:"simplifiedExport"`
	ImageExportMode     string      `json:"imageExportMode"`
	ExportLevelBg       bool        `json:"exportLevelBg"`
	BackupOnSave        bool        `json:"backupOnSave"`
	BackupLimit         int         `json:"backupLimit"`
	LevelNamePattern    string      `json:"levelNamePattern"`
	CustomCommands      none        `json:"customCommands"`
	Flags               none        `json:"flags"`
	Levels              []ldtkLevel `json:"levels"`
	Worlds              none        `json:"worlds"`
	DummyWorldIID       string      `json:"dummyWorldIid"`
}

type ldtkHeader struct {
	FileType   string `json:"fileType"`
	App        string `json:"app"`
	AppVersion string `json:"appVersion"`
}

type ldtkDefs struct {
	Layers        []ldtkLayerDef  `json:"layers"`
	Entities      []ldtkEntityDef `json:"entities"`
	Tilesets      []ldtkTileset   `json:"tilesets"`
	Enums         []ldtkEnum      `json:"enums"`
	ExternalEnums none            `json:"externalEnums"`
	LevelFields   []ldtkFieldDef  `json:"levelFields"`
}

type ldtkLayerDef struct {
	ShownType              string           `json:"__type"`
	Identifier             string           `json:"identifier"`
	Type                   string           `json:"type"`
	UID                    int              `json:"uid"`
	Doc                    string           `json:"doc"`
	GridSize               int              `json:"gridSize"`
	GuideGridWid           int              `json:"guideGridWid"`
	GuideGridHei           int              `json:"guideGridHei"`
	DisplayOpacity         float64          `json:"displayOpacity"`
	InactiveOpacity        float64          `json:"inactiveOpacity"`
	HideInList             bool             `json:"hideInList"`
	HideFieldsWhenInactive bool             `json:"hideFieldsWhenInactive"`
	CanSelectWhenInactive  bool             `json:"canSelectWhenInactive"`
	RenderInWorldView      bool             `json:"renderInWorldView"`
	PxOffsetX              int              `json:"pxOffsetX"`
	PxOffsetY              int              `json:"pxOffsetY"`
	ParallaxFactorX        float64          `json:"parallaxFactorX"`
	ParallaxFactorY        float64          `json:"parallaxFactorY"`
	ParallaxScaling        bool             `json:"parallaxScaling"`
	RequiredTags           none             `json:"requiredTags"`
	ExcludedTags           none             `json:"excludedTags"`
	UIFilterTags           none             `json:"uiFilterTags"`
	UseAsyncRender         bool             `json:"useAsyncRender"`
	IntGridValues          []ldtkValue      `json:"intGridValues"`
	IntGridValuesGroups    []ldtkValueGroup `json:"intGridValuesGroups"`
	AutoRuleGroups         []ldtkRuleGroup  `json:"autoRuleGroups"`
	TilesetDefUID          int              `json:"tilesetDefUid,omitempty"`
	TilePivotX             float64          `json:"tilePivotX"`
	TilePivotY             float64          `json:"tilePivotY"`
}

type ldtkValue struct {
	Value      int      `json:"value"`
	Identifier string   `json:"identifier"`
	Color      string   `json:"color"`
	Tile       ldtkRect `json:"tile"`
	GroupUID   int      `json:"groupUid"`
}

type ldtkValueGroup struct {
	UID        int    `json:"uid"`
	Identifier string `json:"identifier"`
}

type ldtkRect struct {
	TilesetUID int `json:"tilesetUid"`
	X          int `json:"x"`
	Y          int `json:"y"`
	W          int `json:"w"`
	H          int `json:"h"`
}

type ldtkRuleGroup struct {
	UID                  int        `json:"uid"`
	Name                 string     `json:"name"`
	Active               bool       `json:"active"`
	IsOptional           bool       `json:"isOptional"`
	Rules                []ldtkRule `json:"rules"`
	UsesWizard           bool       `json:"usesWizard"`
	RequiredBiomeValues  none       `json:"requiredBiomeValues"`
	BiomeRequirementMode int        `json:"biomeRequirementMode"`
}

type ldtkRule struct {
	UID              int       `json:"uid"`
	Active           bool      `json:"active"`
	Size             int       `json:"size"`
	TileRectsIDs     [1][1]int `json:"tileRectsIds"`
	Alpha            float64   `json:"alpha"`
	Chance           float64   `json:"chance"`
	BreakOnMatch     bool      `json:"breakOnMatch"`
	Pattern          [9]int    `json:"pattern"`
	FlipX            bool      `json:"flipX"`
	FlipY            bool      `json:"flipY"`
	XModulo          int       `json:"xModulo"`
	YModulo          int       `json:"yModulo"`
	XOffset          int       `json:"xOffset"`
	YOffset          int       `json:"yOffset"`
	TileXOffset      int       `json:"tileXOffset"`
	TileYOffset      int       `json:"tileYOffset"`
	TileRandomXMin   int       `json:"tileRandomXMin"`
	TileRandomXMax   int       `json:"tileRandomXMax"`
	TileRandomYMin   int       `json:"tileRandomYMin"`
	TileRandomYMax   int       `json:"tileRandomYMax"`
	Checker          string    `json:"checker"`
	TileMode         string    `json:"tileMode"`
	PivotX           float64   `json:"pivotX"`
	PivotY           float64   `json:"pivotY"`
	OutOfBoundsValue int       `json:"outOfBoundsValue"`
	Invalidated      bool      `json:"invalidated"`
	PerlinActive     bool      `json:"perlinActive"`
	PerlinSeed       int       `json:"perlinSeed"`
	PerlinScale      float64   `json:"perlinScale"`
	PerlinOctaves    int       `json:"perlinOctaves"`
}

type ldtkEntityDef struct {
	Identifier       string         `json:"identifier"`
	UID              int            `json:"uid"`
	Tags             []string       `json:"tags"`
	ExportToToc      bool           `json:"exportToToc"`
	AllowOutOfBounds bool           `json:"allowOutOfBounds"`
	Width            int            `json:"width"`
	Height           int            `json:"height"`
	ResizableX       bool           `json:"resizableX"`
	ResizableY       bool           `json:"resizableY"`
	KeepAspectRatio  bool           `json:"keepAspectRatio"`
	TileOpacity      float64        `json:"tileOpacity"`
	FillOpacity      float64        `json:"fillOpacity"`
	LineOpacity      float64        `json:"lineOpacity"`
	Hollow           bool           `json:"hollow"`
	Color            string         `json:"color"`
	RenderMode       string         `json:"renderMode"`
	ShowName         bool           `json:"showName"`
	TilesetID        int            `json:"tilesetId"`
	TileRenderMode   string         `json:"tileRenderMode"`
	TileRect         ldtkRect       `json:"tileRect"`
	NineSliceBorders none           `json:"nineSliceBorders"`
	MaxCount         int            `json:"maxCount"`
	LimitScope       string         `json:"limitScope"`
	LimitBehavior    string         `json:"limitBehavior"`
	PivotX           float64        `json:"pivotX"`
	PivotY           float64        `json:"pivotY"`
	FieldDefs        []ldtkFieldDef `json:"fieldDefs"`
}

type ldtkFieldDef struct {
	Identifier          string       `json:"identifier"`
	Doc                 string       `json:"doc,omitempty"`
	ShownType           string       `json:"__type"`
	UID                 int          `json:"uid"`
	Type                string       `json:"type"`
	IsArray             bool         `json:"isArray"`
	CanBeNull           bool         `json:"canBeNull"`
	EditorDisplayMode   string       `json:"editorDisplayMode"`
	EditorDisplayScale  float64      `json:"editorDisplayScale"`
	EditorDisplayPos    string       `json:"editorDisplayPos"`
	EditorLinkStyle     string       `json:"editorLinkStyle"`
	EditorAlwaysShow    bool         `json:"editorAlwaysShow"`
	EditorShowInWorld   bool         `json:"editorShowInWorld"`
	EditorCutLongValues bool         `json:"editorCutLongValues"`
	UseForSmartColor    bool         `json:"useForSmartColor"`
	ExportToToc         bool         `json:"exportToToc"`
	Searchable          bool         `json:"searchable"`
	DefaultOverride     *ldtkWrapped `json:"defaultOverride"`
	SymmetricalRef      bool         `json:"symmetricalRef"`
	AutoChainRef        bool         `json:"autoChainRef"`
	AllowOutOfLevelRef  bool         `json:"allowOutOfLevelRef"`
	AllowedRefs         string       `json:"allowedRefs"`
	AllowedRefTags      none         `json:"allowedRefTags"`
}

type ldtkWrapped struct {
	ID     string `json:"id"`
	Params [1]any `json:"params"`
}

type ldtkTileset struct {
	CWid            int      `json:"__cWid"`
	CHei            int      `json:"__cHei"`
	Identifier      string   `json:"identifier"`
	UID             int      `json:"uid"`
	RelPath         string   `json:"relPath"`
	PxWid           int      `json:"pxWid"`
	PxHei           int      `json:"pxHei"`
	TileGridSize    int      `json:"tileGridSize"`
	Spacing         int      `json:"spacing"`
	Padding         int      `json:"padding"`
	Tags            []string `json:"tags"`
	EnumTags        none     `json:"enumTags"`
	CustomData      none     `json:"customData"`
	SavedSelections none     `json:"savedSelections"`
}

type ldtkEnum struct {
	Identifier string          `json:"identifier"`
	UID        int             `json:"uid"`
	Values     []ldtkEnumValue `json:"values"`
	Tags       none            `json:"tags"`
}

type ldtkEnumValue struct {
	ID    string `json:"id"`
	Color int    `json:"color"`
}

type ldtkLevel struct {
	Identifier        string      `json:"identifier"`
	IID               string      `json:"iid"`
	UID               int         `json:"uid"`
	WorldX            int         `json:"worldX"`
	WorldY            int         `json:"worldY"`
	WorldDepth        int         `json:"worldDepth"`
	PxWid             int         `json:"pxWid"`
	PxHei             int         `json:"pxHei"`
	BgColor           string      `json:"__bgColor"`
	UseAutoIdentifier bool        `json:"useAutoIdentifier"`
	BgPivotX          float64     `json:"bgPivotX"`
	BgPivotY          float64     `json:"bgPivotY"`
	SmartColor        string      `json:"__smartColor"`
	FieldInstances    []ldtkField `json:"fieldInstances"`
	LayerInstances    []ldtkLayer `json:"layerInstances"`
	Neighbours        none        `json:"__neighbours"`
}

type ldtkField struct {
	Identifier       string        `json:"__identifier"`
	ShownType        string        `json:"__type"`
	Value            any           `json:"__value"`
	DefUID           int           `json:"defUid"`
	RealEditorValues []ldtkWrapped `json:"realEditorValues"`
}

type ldtkLayer struct {
	Identifier      string       `json:"__identifier"`
	ShownType       string       `json:"__type"`
	CWid            int          `json:"__cWid"`
	CHei            int          `json:"__cHei"`
	GridSize        int          `json:"__gridSize"`
	Opacity         float64      `json:"__opacity"`
	PxTotalOffsetX  int          `json:"__pxTotalOffsetX"`
	PxTotalOffsetY  int          `json:"__pxTotalOffsetY"`
	TilesetDefUID   int          `json:"__tilesetDefUid,omitempty"`
	TilesetRelPath  string       `json:"__tilesetRelPath,omitempty"`
	IID             string       `json:"iid"`
	LevelID         int          `json:"levelId"`
	LayerDefUID     int          `json:"layerDefUid"`
	PxOffsetX       int          `json:"pxOffsetX"`
	PxOffsetY       int          `json:"pxOffsetY"`
	Visible         bool         `json:"visible"`
	OptionalRules   none         `json:"optionalRules"`
	IntGridCSV      []int        `json:"intGridCsv"`
	AutoLayerTiles  []ldtkTile   `json:"autoLayerTiles"`
	Seed            int          `json:"seed"`
	GridTiles       none         `json:"gridTiles"`
	EntityInstances []ldtkEntity `json:"entityInstances"`
}

type ldtkTile struct {
	Px  [2]int  `json:"px"`
	Src [2]int  `json:"src"`
	F   int     `json:"f"`
	T   int     `json:"t"`
	D   [2]int  `json:"d"`
	A   float64 `json:"a"`
}

type ldtkEntity struct {
	Identifier     string      `json:"__identifier"`
	Grid           [2]int      `json:"__grid"`
	Pivot          [2]float64  `json:"__pivot"`
	Tags           []string    `json:"__tags"`
	Tile           ldtkRect    `json:"__tile"`
	SmartColor     string      `json:"__smartColor"`
	IID            string      `json:"iid"`
	Width          int         `json:"width"`
	Height         int         `json:"height"`
	DefUID         int         `json:"defUid"`
	Px             [2]int      `json:"px"`
	FieldInstances []ldtkField `json:"fieldInstances"`
}
