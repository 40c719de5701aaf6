source: ldtk.ldtk
level: Second
aliases: {Key: gem, Door: goal}
