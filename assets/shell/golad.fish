complete -c golad -a '(golad --complete (commandline -opc)[2..-1] (commandline -ct))'
