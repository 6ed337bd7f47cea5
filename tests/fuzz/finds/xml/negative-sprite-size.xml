<drydraw version="1"><object><image sprite="a"/></object><assets><sprite id="a" size="-140 64" atlas="A"/></assets></drydraw>
