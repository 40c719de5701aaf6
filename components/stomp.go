package components

// The two sides of a stomp.
var (
	Stomper   = declare[StomperData]("Stomper", "Stomps the Stompable things that it lands on.")
	Stompable = declare[StompableData]("Stompable", "Dies of a stomp. With Life, a stomp takes 1 health.")
)

// StomperData is the struct of [Stomper].
type StomperData struct {
	Margin float64 `yaml:"margin" default:"0.25" range:"0,100" doc:"How far under the victim's top its feet may begin the tick."`
}

// StompableData is the struct of [Stompable].
type StompableData struct {
	Bounce   float64 `yaml:"bounce" default:"20" range:"0,1000" doc:"The speed at which the stomper leaves its top."`
	Linger   float64 `yaml:"linger" default:"0.35" range:"0,60" doc:"Seconds for which its hit animation plays before it is removed."`
	Harmless bool    `yaml:"harmless" doc:"A stomp bounces off it and does no damage, for a rule to answer."`
}
