examples-how = “upkeep examples NAME” plays one, and “upkeep examples show NAME” prints its file.
examples-misspelt = There is no example “{ $name }”. Did you mean { $nearest }?
examples-unknown = There is no example “{ $name }”. “upkeep examples” lists them.
